#include "core/placing/adviser.h"

namespace warpline {

Adviser::Adviser(Version version, const QList<Label>& labels)
    : version_(std::move(version)), numbers_(version_.alignerFor(labels).labels), expert_(version_.model) {}

std::shared_ptr<const Adviser> Adviser::load(Store& store, const Project& project,
                                             std::optional<VersionNumber> number) {
    if (!number) {
        return nullptr;
    }
    const QString name = Text::tr("%1, version %2").arg(project.path, QString::number(number->value()));
    return std::make_shared<Adviser>(Version::parse(store.versions().content(*number), name), project.labels);
}

bool Adviser::worksAlone(const Project& project, qsizetype transcripts) const {
    constexpr qsizetype kEnoughToFit = 8;
    const auto isHere = [&](TierId tier) { return project.find(tier) != nullptr; };
    return transcripts == 0 || (transcripts < std::min(kEnoughToFit, version_.aligner.tiers.size()) &&
                                std::ranges::none_of(version_.aligner.tiers, isHere));
}

void Adviser::advise(alignment::Ticks& ticks, const TierModel& asker, const FeatureLoader& loader, TierId tier) const {
    const TierModel& own = version_.aligner;
    if (!isAtHand(loader.project, loader.footage, own.kind)) {
        return;
    }
    // Its own aligner numbers labels as it does, also those that the project lacks.
    const bool isOwn = asker.learned == own.learned;
    std::vector<std::optional<LabelIndex>> labels;
    for (const LabelId id : asker.labelIds()) {
        const auto known = numbers_.contains(id) ? std::optional(numbers_[id]) : std::nullopt;
        labels.push_back(isOwn ? LabelIndex(std::ssize(labels)) : known);
    }
    const auto fold = version_.folds.contains(tier) ? std::optional(version_.folds[tier]) : std::nullopt;
    const alignment::Chains chains = asker.learned ? asker.learned->chains() : alignment::Chains::Timed;
    const alignment::Pooling pooling = version_.model.recipe.pooling();
    const bool isAlike = own.tick == asker.tick && own.kind == asker.kind && pooling == asker.pooling();
    const alignment::Ticks others = isAlike ? alignment::Ticks() : loader.ticks(own.tick, own.kind, pooling);
    const alignment::Ticks& seen = isAlike ? ticks : others;
    alignment::Opinion opinion = expert_.opinionOn(seen, fold, labels, chains);
    opinion.resample(seen.edges, ticks.edges);
    ticks.opinion = std::make_shared<alignment::Opinion>(std::move(opinion));
}

} // namespace warpline
