#include "core/placing/ensemble.h"

namespace warpline {

std::optional<Ensemble> Ensemble::load(Store& store, const Project& project, const QString& scope) {
    std::optional<TierModel> model = TierModel::load(store, scope);
    if (!model) {
        return std::nullopt;
    }
    model->findKin(project.labels);
    return Ensemble{*model, Adviser::load(store, project, model->version)};
}

Ensemble Ensemble::around(std::shared_ptr<const Adviser> adviser, const Project& project) {
    TierModel model = adviser->version().alignerFor(project.labels);
    model.findKin(project.labels);
    return {std::move(model), std::move(adviser)};
}

alignment::Ticks Ensemble::ticksOf(const FeatureLoader& loader, TierId tier) const {
    alignment::Ticks ticks = loader.ticks(model.tick, model.kind, model.pooling());
    if (adviser) {
        adviser->advise(ticks, model, loader, tier);
    }
    return ticks;
}

alignment::Placer Ensemble::placerOf(const FeatureLoader& loader, TierId tier) const {
    return {model.learned, ticksOf(loader, tier),
            static_cast<std::size_t>(std::max<qsizetype>(model.tiers.indexOf(tier), 0))};
}

} // namespace warpline
