#include "core/sample/script.h"

#include "core/common/text.h"

#include <QRandomGenerator>

#include <array>

namespace warpline::sample {
namespace {

struct Use {
    QStringView tool;
    Verb verb;
    QStringView label;
};

constexpr std::array<Use, kToolCount> kUses{{
    {u"kettle", Verb::Pour, u"pour water"},
    {u"jug", Verb::Pour, u"pour milk"},
    {u"spoon", Verb::Stir, u"stir bowl"},
    {u"knife", Verb::Cut, u"cut bread"},
    {u"shaker", Verb::Shake, u"shake salt"},
    {u"cloth", Verb::Wipe, u"wipe table"},
}};

Scene stage(const QString& name, std::initializer_list<Tool> tools, QRandomGenerator& random) {
    Scene scene{u"synthetic_"_s + name, {}, Frame(random.bounded(8, 20))};
    const auto add = [&](Verb verb, Tool tool, const QString& label, int least, int most) {
        const Frame start = scene.end;
        scene.end = start + random.bounded(least, most);
        scene.actions.append({verb, tool, label, {start, scene.end}});
    };
    for (const Tool tool : tools) {
        const Use& use = kUses.at(static_cast<std::size_t>(tool));
        add(Verb::Take, tool, u"take %1"_s.arg(use.tool), 22, 36);
        add(use.verb, tool, use.label.toString(), 28, 75);
        add(Verb::Put, tool, u"put %1"_s.arg(use.tool), 22, 36);
        scene.end = scene.end + random.bounded(10, 28);
    }
    return scene;
}

} // namespace

QList<Scene> scenes() {
    using enum Tool;
    QRandomGenerator random(1);
    return {
        stage(u"porridge"_s, {Jug, Shaker, Spoon}, random),       stage(u"sandwich"_s, {Cloth, Knife, Shaker}, random),
        stage(u"soup"_s, {Kettle, Spoon, Shaker, Knife}, random), stage(u"tea"_s, {Kettle, Jug, Spoon, Cloth}, random),
        stage(u"toast"_s, {Knife, Jug, Cloth}, random),
    };
}

} // namespace warpline::sample
