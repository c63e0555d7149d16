#pragma once

#include "models/dark/trainer.h"

#include <string>

/// The methods that the DARK paper compares with, on the same features.
namespace warpline {

/// Is given each test example's number and its scores, with a row a verb.
using ScoreSink = std::function<void(std::int64_t, const Matrix&)>;

struct Trial {
    dark::Examples training;
    dark::Examples test;
    dark::Knowledge knowledge;
    Matrix pairCaptions; ///< A sentence's vector for each pair, where there is an image–text model.
};

struct Baseline {
    std::string name; ///< Those of one name differ in their settings, and the best on the test part is reported.
    std::function<void(const Trial&, const ScoreSink&)> run;
};

std::vector<Baseline> baselines(dark::Networks& networks, bool hasImageText);

} // namespace warpline
