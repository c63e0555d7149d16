#pragma once

#include "core/use_cases/export_project.h"

#include <QDialog>

namespace warpline {

/// Asks for a format and a folder. It deletes itself when closed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Project& project, const ExportRequest& last, QWidget* parent = nullptr);

signals:
    void confirmed(const warpline::ExportRequest& request);
};

} // namespace warpline
