#include "core/training/version_summary.h"

#include "core/recognition/recogniser_version.h"
#include "core/training/model_file.h"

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

/// Whatever its seed and epochs.
template <class Recipe>
QString nameAmong(const NamedRecipes<Recipe>& recipes, Recipe recipe) {
    for (const auto& [name, named] : recipes) {
        recipe.seed = named.seed;
        recipe.epochs = named.epochs;
        if (recipe == named) {
            return name;
        }
    }
    return u"other"_s;
}

QString countKeyOf(Method method) {
    return method == Method::D3tw ? u"videos"_s : u"examples"_s;
}

} // namespace

Curves curvesOf(std::span<const d3tw::Loss> losses) {
    Curves curves;
    std::ranges::for_each(losses, [&](const d3tw::Loss& loss) { curves.push_back({loss.likelihood, loss.hinge}); });
    return curves;
}

VersionSummary VersionSummary::of(const Version& version) {
    return {.recipe = nameAmong(namedRecipes(), version.model.recipe),
            .settings = settingsOf(version.model.recipe),
            .losses = curvesOf(version.model.losses),
            .learnedFrom = std::ssize(version.transcripts)};
}

VersionSummary VersionSummary::of(const RecogniserVersion& version) {
    return {.method = Method::Dark,
            .recipe = nameAmong(namedRecogniserRecipes(), version.model.recipe),
            .settings = settingsOf(version.model.recipe),
            .learnedFrom = version.learnedFrom.size()};
}

VersionSummary VersionSummary::from(Method method, const ShelvedVersion& shelved) {
    const QJsonObject& json = shelved.summary;
    Curves losses;
    for (const QJsonValue pair : json[u"losses"].toArray()) {
        losses.push_back({pair[0].toDouble(), pair[1].toDouble()});
    }
    return {method,
            shelved.number,
            shelved.scope,
            shelved.time,
            shelved.isInUse,
            json[u"recipe"].toString(),
            json[u"settings"].toObject(),
            losses,
            json[countKeyOf(method)].toInteger(),
            json[u"imported"].toBool(),
            {marksFrom(json[u"confirmed"]), marksFrom(json[u"test"])}};
}

QJsonObject VersionSummary::json() const {
    QJsonArray pairs;
    std::ranges::for_each(losses, [&](const auto& pair) { pairs << QJsonArray{pair[0], pair[1]}; });
    return {{u"method"_s, nameOf(method)},
            {u"recipe"_s, recipe},
            {u"settings"_s, settings},
            {u"losses"_s, pairs},
            {countKeyOf(method), learnedFrom},
            {u"imported"_s, isImported},
            {u"confirmed"_s, jsonOfMarks(examination.confirmed)},
            {u"test"_s, jsonOfMarks(examination.test)}};
}

QString VersionSummary::scoreText() const {
    return examination.decisive().isEmpty() ? Text::tr("unchecked") : textOf(examination.decisive());
}

QStringList VersionSummary::headings() {
    return {Text::tr("Version"), Text::tr("Made"),           Text::tr("For"),
            Text::tr("Recipe"),  Text::tr("Seed"),           Text::tr("Learned from"),
            Text::tr("Score"),   Text::tr("On test videos"), {}};
}

QStringList VersionSummary::cells() const {
    return {QString::number(number.value()),
            time.toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
            method == Method::D3tw ? Text::tr("placing %1").arg(tier()) : Text::tr("recognising"),
            isImported ? Text::tr("%1, imported").arg(recipe) : recipe,
            QString::number(settings[u"seed"].toInt()),
            method == Method::D3tw ? countOfVideos(learnedFrom) : countOfExamples(learnedFrom),
            scoreText(),
            examination.test.isEmpty() ? u"–"_s : Text::tr("%1%").arg(examination.test.challenger.percent(), 0, 'f', 1),
            isInUse ? Text::tr("in use") : QString()};
}

const NamedRecipes<d3tw::Recipe>& namedRecipes() {
    static const NamedRecipes<d3tw::Recipe> recipes{
        {u"default"_s, {}},
        {u"paper"_s, d3tw::paperRecipe()},
        {u"paper-no-discrimination"_s, withoutDiscrimination(d3tw::paperRecipe())},
        {u"paper-no-relaxation"_s, withoutRelaxation(d3tw::paperRecipe())}};
    return recipes;
}

const NamedRecipes<dark::Recipe>& namedRecogniserRecipes() {
    static const NamedRecipes<dark::Recipe> recipes{{u"default"_s, {}},
                                                    {u"paper"_s, dark::paperRecipe()},
                                                    {u"adversarial"_s, {.adversary = 1}},
                                                    {u"multi-label"_s, {.isMultiLabel = true}}};
    return recipes;
}

} // namespace warpline
