#pragma once

#include "models/dark/trainer.h"

namespace warpline::dark {

/// A training in small, which is shown some of the examples and none of some words.
struct Rehearsal {
    Examples shown;
    Examples withheld;
    Model model;
};

/// Their models are copies of `blank`. There are none if the examples are too few.
std::vector<Rehearsal> rehearsalsOf(const Examples& examples, const Model& blank);

/// Sets the weights of each branch's terms and the bias of unseen words, by how the trained rehearsals do on what was
/// withheld. With little of that, they stay near where they were.
void calibrate(Model& model, std::span<const Rehearsal> rehearsals, const Knowledge& knowledge);

} // namespace warpline::dark
