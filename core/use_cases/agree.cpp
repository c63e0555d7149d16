#include "core/team/counterparts.h"
#include "core/team/two_copies.h"
#include "core/use_cases/teamwork.h"

#include <deque>
#include <ranges>

namespace warpline {
namespace {

Failure nothingInCommon() {
    return Failure(
        Text::tr("There is nothing to compare: no part of a video has been reviewed separately by two people."));
}

} // namespace

QList<QStringList> AgreementResult::table() const {
    QList<QJsonObject> rows;
    for (const QString& kind : independenceKeys()) {
        const qsizetype before = rows.size();
        std::ranges::copy_if(pairs, std::back_inserter(rows),
                             [&](const QJsonObject& pair) { return pair[u"kind"] == kind; });
        if (rows.size() > before + 1) {
            rows.emplace_back(pooled[kind].toObject()).insert(u"kind", kind);
        }
    }
    return agreementTable(rows);
}

AgreementResult agreementOf(const QStringList& projects, const QString& tier) {
    std::deque<Store> stores;
    std::vector<Copy> copies;
    std::ranges::for_each(projects, [&](const QString& path) { copies.emplace_back(stores.emplace_back(path)); });
    copies.front().project.requireTier(tier);
    AgreementResult result;
    std::array<AgreementTally, 3> pools;
    for (auto first = copies.begin(); first != copies.end(); ++first) {
        for (auto second = first + 1; second != copies.end(); ++second) {
            const MergeSides sides = sidesOfMerge(*first, *second);
            const QJsonObject pair = compareCopies(*first, *second, sides, tier,
                                                   pools.at(static_cast<int>(independenceOf(*first, *second))));
            if (!pair.isEmpty()) {
                result.pairs.append(pair);
            }
            if (first == copies.begin()) {
                result.disputes << disputesBetween(sides);
            }
        }
    }
    if (result.pairs.isEmpty()) {
        throw nothingInCommon();
    }
    for (const auto& [key, pool] : std::views::zip(independenceKeys(), pools)) {
        result.pooled.insert(key, pool.isEmpty() ? QJsonValue() : pool.figures());
    }
    return result;
}

AgreementResult agreementOfTiers(const QString& project, const QString& first, const QString& second) {
    Store store(project);
    const Project snapshot = store.snapshot();
    snapshot.requireTier(first);
    snapshot.requireTier(second);
    AgreementTally tally;
    tally.addLabels(snapshot.labels);
    for (const AnnotatedVideo& video : snapshot.videos) {
        if (video.tier(first) != nullptr && video.tier(second) != nullptr && video.tier(first) != video.tier(second)) {
            Annotation other = *video.tier(second);
            const QHash<StepId, StepId> matches = matchSteps(video.video, *video.tier(first), other);
            std::ranges::for_each(other.steps, [&](Step& step) { step.id = matches.value(step.id, step.id); });
            tally.add(*video.tier(first), other, store.indexOf(video.video).times);
        }
    }
    if (tally.isEmpty()) {
        throw nothingInCommon();
    }
    // Nothing says that they worked apart.
    return {{agreementOfPair(tally.figures(), first, second, Independence::Assisted)},
            {{u"blind"_s, QJsonValue()}, {u"one_blind"_s, QJsonValue()}, {u"assisted"_s, tally.figures()}}};
}

} // namespace warpline
