#pragma once

#include "models/common/index.h"

#include <QList>
#include <QString>

/// A few synthetic tabletop scenes, so that Warpline can be tried with nothing to download.
namespace warpline::sample {

constexpr int kRate = 15;

enum class Tool { Kettle, Jug, Spoon, Knife, Shaker, Cloth };
constexpr int kToolCount = 6;

enum class Verb { Take, Put, Pour, Stir, Cut, Shake, Wipe };

struct Action {
    Verb verb;
    Tool tool;
    QString label;
    FrameRange frames;
};

struct Scene {
    QString name;
    QList<Action> actions;
    Frame end;
};

/// The same every time.
QList<Scene> scenes();

} // namespace warpline::sample
