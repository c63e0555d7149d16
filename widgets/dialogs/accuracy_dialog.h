#pragma once

#include "core/use_cases/accuracy.h"
#include "widgets/dialogs/list_dialog.h"

namespace warpline {

/// Each label's recall and boundary error, which show the brief actions that frame accuracy hides.
class AccuracyDialog : public ListDialog {
    Q_OBJECT

public:
    AccuracyDialog(const Project& project, const ExpectedAccuracy& expected, const QList<LabelAccuracy>& labels,
                   QWidget* parent);
};

} // namespace warpline
