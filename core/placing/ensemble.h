#pragma once

#include "core/placing/adviser.h"
#include "models/alignment/placer.h"

namespace warpline {

/// What places the steps of one scope: a closed-form aligner, and the trained version that advises it, if any.
struct Ensemble {
    TierModel model;
    std::shared_ptr<const Adviser> adviser;

    /// As of the scope's last fit. Nothing if there was none.
    static std::optional<Ensemble> load(Store& store, const Project& project, const QString& scope);
    /// A version with its own aligner, which needs no transcripts in this project.
    static Ensemble around(std::shared_ptr<const Adviser> adviser, const Project& project);

    alignment::Ticks ticksOf(const FeatureLoader& loader, TierId tier) const;
    alignment::Placer placerOf(const FeatureLoader& loader, TierId tier) const;
};

} // namespace warpline
