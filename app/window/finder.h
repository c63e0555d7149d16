#pragma once

#include "app/window/desk.h"

namespace warpline {

/// Goes from one occurrence of a label, or from one note or flag, to the next, through all videos.
class Finder : public QObject {
    Q_OBJECT

public:
    explicit Finder(Desk& desk);

    /// With no label, it looks for notes and flags.
    void find(LabelId label);
    void findAgain(bool forwards);

private:
    struct Occurrence {
        qsizetype video;
        Frame frame;
        qsizetype tier;
        StepId step;
        QString text;
    };

    QList<Occurrence> occurrences() const;

    Desk& desk_;
    LabelId label_;
    qsizetype current_ = -1;
};

} // namespace warpline
