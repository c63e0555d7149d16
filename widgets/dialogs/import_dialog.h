#pragma once

#include "core/importing/plan.h"
#include "widgets/dialogs/list_dialog.h"

namespace warpline {

/// Shows how videos and transcripts were paired, before anything is imported.
class ImportDialog : public ListDialog {
    Q_OBJECT

public:
    ImportDialog(const ImportPlan& plan, const QString& project, QWidget* parent = nullptr);

signals:
    /// With the frame rate filled in, if one had to be asked for.
    void confirmed(const warpline::ImportPlan& plan);
};

} // namespace warpline
