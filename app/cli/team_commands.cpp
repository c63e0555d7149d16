// The commands for people who work on copies of one project.

#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/team/agreement.h"
#include "core/use_cases/teamwork.h"

#include <QJsonArray>

namespace warpline {

ExitStatus runMerge(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    ExitStatus status = Success;
    bool needsAligning = false;
    for (const QString& other : arguments.team.others) {
        const MergeResult result = mergeProject(store, other);
        needsAligning |= result.tiers > 0;
        status = std::max(status, conclude(console, result));
    }
    if (needsAligning) {
        console.message(Text::tr("Run align to bring the suggestions up to date."));
    }
    return status;
}

ExitStatus runDecide(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    return conclude(console,
                    decideDisputes(store, {arguments.team.takesTheirs, arguments.video, arguments.team.annotator}));
}

ExitStatus runAgree(const Arguments& arguments, Console& console) {
    const TeamArguments& team = arguments.team;
    if (team.others.isEmpty() && team.otherTier.isEmpty()) {
        throw Failure(Text::tr("Name another annotator's project, or another tier with --with-tier."));
    }
    const auto firstTier = [&] {
        return arguments.tier.isEmpty() ? Store(arguments.project).snapshot().tierNames().value(0) : arguments.tier;
    };
    const AgreementResult result = team.others.isEmpty()
                                       ? agreementOfTiers(arguments.project, firstTier(), team.otherTier)
                                       : agreementOf(QStringList{arguments.project} + team.others, arguments.tier);
    QJsonArray pairs;
    std::ranges::for_each(result.pairs, [&](const QJsonObject& pair) { pairs << pair; });
    QJsonObject all = result.pooled;
    all.insert(u"pairs", pairs);
    console.result(arguments.json ? jsonText(all) : tableText(result.table()));
    if (all.value(u"assisted").isObject()) {
        console.message(independenceNote());
    }
    return Success;
}

ExitStatus runBlind(const Arguments& arguments, Console& console) {
    Store store(arguments.project);
    makeBlindCopy(store, arguments.outputFile, !arguments.team.withoutTranscripts);
    console.result(Text::tr("Made the blind copy %1.").arg(arguments.outputFile));
    return Success;
}

} // namespace warpline
