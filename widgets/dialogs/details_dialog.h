#pragma once

#include "core/editing/details.h"
#include "widgets/dialogs/list_dialog.h"

namespace warpline {

/// Modifiers, comments, the subject and variables, to edit in place.
class DetailsDialog : public ListDialog {
    Q_OBJECT

public:
    DetailsDialog(const QList<Detail>& details, VideoId video, QWidget* parent = nullptr);

signals:
    void changed(const warpline::Detail& detail);

private:
    void addRow(const Detail& detail);
};

} // namespace warpline
