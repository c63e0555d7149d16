#pragma once

#include "widgets/player/playback.h"

#include <QWidget>

namespace warpline {

/// The buttons under the player, the time, the speed, and a choice of what label keys do.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// `modes` are checkable, and exclude each other.
    TransportBar(Playback& playback, const QList<QAction*>& buttons, const QList<QAction*>& modes,
                 QWidget* parent = nullptr);
};

} // namespace warpline
