#include "core/training/version_summary.h"

#include <QJsonArray>

namespace warpline {
namespace {

QJsonValue jsonOfMarks(const Marks& marks) {
    return marks.isEmpty() ? QJsonValue()
                           : QJsonObject{{u"frames"_s, static_cast<qint64>(marks.challenger.frames)},
                                         {u"accuracy"_s, marks.challenger.percent()},
                                         {u"accuracy_before"_s, marks.incumbent.percent()}};
}

Marks marksFrom(const QJsonValue& json) {
    const auto scoreAt = [&, frames = json[u"frames"].toDouble()](QStringView key) {
        return FrameScore{std::llround(json[key].toDouble() / 100 * frames), std::llround(frames)};
    };
    return {scoreAt(u"accuracy"), scoreAt(u"accuracy_before")};
}

QString textOf(const Marks& marks) {
    return Text::tr("%1% against %2%")
        .arg(marks.challenger.percent(), 0, 'f', 1)
        .arg(marks.incumbent.percent(), 0, 'f', 1);
}

} // namespace

VersionSummary VersionSummary::of(const Version& version) {
    return {.recipe = version.model.recipe, .losses = version.model.losses, .videos = std::ssize(version.transcripts)};
}

VersionSummary VersionSummary::from(const ShelvedVersion& shelved) {
    const QJsonObject& json = shelved.summary;
    return {shelved.number,
            shelved.scope,
            shelved.time,
            shelved.isInUse,
            recipeFrom(json[u"settings"].toObject()),
            lossesFrom(json[u"losses"].toArray()),
            json[u"videos"].toInteger(),
            json[u"imported"].toBool(),
            {marksFrom(json[u"confirmed"]), marksFrom(json[u"test"])}};
}

QJsonObject VersionSummary::json() const {
    return {{u"recipe"_s, nameOf(recipe)},
            {u"settings"_s, jsonOf(recipe)},
            {u"losses"_s, jsonOf(losses)},
            {u"videos"_s, videos},
            {u"imported"_s, isImported},
            {u"confirmed"_s, jsonOfMarks(examination.confirmed)},
            {u"test"_s, jsonOfMarks(examination.test)}};
}

QString VersionSummary::scoreText() const {
    return examination.decisive().isEmpty() ? Text::tr("unchecked") : textOf(examination.decisive());
}

QStringList VersionSummary::headings() {
    return {Text::tr("Version"), Text::tr("Made"),           Text::tr("Tier"),
            Text::tr("Recipe"),  Text::tr("Seed"),           Text::tr("Videos"),
            Text::tr("Score"),   Text::tr("On test videos"), {}};
}

QStringList VersionSummary::cells() const {
    return {QString::number(number.value()),
            time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
            tier(),
            isImported ? Text::tr("%1, imported").arg(nameOf(recipe)) : nameOf(recipe),
            QString::number(recipe.seed),
            QString::number(videos),
            scoreText(),
            examination.test.isEmpty() ? u"–"_s : Text::tr("%1%").arg(examination.test.challenger.percent(), 0, 'f', 1),
            isInUse ? Text::tr("in use") : QString()};
}

const QList<std::pair<QString, d3tw::Recipe>>& namedRecipes() {
    static const QList<std::pair<QString, d3tw::Recipe>> recipes{
        {u"default"_s, {}},
        {u"paper"_s, d3tw::paperRecipe()},
        {u"paper-no-discrimination"_s, withoutDiscrimination(d3tw::paperRecipe())},
        {u"paper-no-relaxation"_s, withoutRelaxation(d3tw::paperRecipe())}};
    return recipes;
}

QString nameOf(d3tw::Recipe recipe) {
    for (const auto& [name, named] : namedRecipes()) {
        recipe.seed = named.seed;
        recipe.epochs = named.epochs;
        if (recipe == named) {
            return name;
        }
    }
    return u"other"_s;
}

} // namespace warpline
