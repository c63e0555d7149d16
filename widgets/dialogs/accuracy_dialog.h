#pragma once

#include "core/use_cases/accuracy.h"
#include "widgets/dialogs/table_dialog.h"

namespace warpline {

/// Each label's recall and boundary error, which show the brief actions that frame accuracy hides.
class AccuracyDialog : public TableDialog {
    Q_OBJECT

public:
    AccuracyDialog(const Project& project, const ExpectedAccuracy& expected, const QList<LabelAccuracy>& labels,
                   QWidget* parent);
};

} // namespace warpline
