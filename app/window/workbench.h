#pragma once

#include "app/window/coach.h"
#include "app/window/command_set.h"
#include "app/window/comparer.h"
#include "app/window/finder.h"
#include "app/window/label_keys.h"
#include "app/window/learner.h"
#include "app/window/mediator.h"
#include "app/window/reviewer.h"
#include "app/window/suggester.h"
#include "app/window/surveyor.h"

namespace warpline {

/// The parts of one window that are not widgets, for commands and pages to work with.
struct Workbench {
    explicit Workbench(QWidget& parent)
        : window(parent), commands(parent), reviewer(desk), surveyor(desk, reviewer), finder(desk), comparer(desk),
          labelKeys(desk, commands, parent), files(desk, parent), learner(desk, files), coach(desk, files, learner),
          suggester(desk, coach), mediator(desk, files, parent) {}

    QWidget& window;
    CommandSet commands;
    Desk desk;
    Reviewer reviewer;
    Surveyor surveyor;
    Finder finder;
    Comparer comparer;
    LabelKeys labelKeys;
    ProjectFiles files;
    Learner learner;
    Coach coach;
    Suggester suggester;
    Mediator mediator;
};

} // namespace warpline
