// The default affordance against people's ratings, and how often the check would object to pairs that really occur.

#include "core/common/files.h"
#include "core/formats/table.h"
#include "core/knowledge/wordnet.h"
#include "core/use_cases/affordance.h"
#include "models/metrics/recognition.h"

#include <QCoreApplication>

#include <iostream>

namespace {

using namespace warpline;

std::vector<float> defaultAffordances(const QList<Action>& pairs) {
    ComputingNotes notes;
    return affordancesOf(pairs, {}, DeviceChoice::Automatic, Job(), notes);
}

void compareWithRatings(const QString& path) {
    // Rows come in twos for a verb. Settings were chosen on every other two.
    std::array<QList<Action>, 3> pairs;
    std::array<std::vector<float>, 3> ratings;
    for (std::size_t index = 0; const TableRow& row : splitTable(readText(path), '\t')) {
        for (const std::size_t part : {std::size_t{0}, 1 + index / 2 % 2}) {
            pairs.at(part).append({row[0], row[1]});
            ratings.at(part).push_back(row[2].toFloat());
        }
        ++index;
    }
    std::cout << "| SP-10K ratings | Pairs | Spearman |\n|---|---|---|\n";
    for (std::size_t part = 0; const char* name : {"All", "The half that settings were chosen on", "The other half"}) {
        const double correlation = metrics::rankCorrelation(defaultAffordances(pairs.at(part)), ratings.at(part));
        std::cout << "| " << name << " | " << pairs.at(part++).size() << " | "
                  << QByteArray::number(correlation, 'f', 3).constData() << " |\n";
    }
}

void printObjections(const char* name, const QList<Action>& pairs) {
    qsizetype objections = 0;
    for (qsizetype index = 0; const float affordance : defaultAffordances(pairs)) {
        const int uses = WordNet::installed().usesOfVerb(labelKey(pairs[index++].verb).section(u' ', 0, 0));
        objections += oddsOfNonsense(affordance, uses) > 0 ? 1 : 0;
    }
    std::cout << "| " << name << " | " << pairs.size() << " | " << percentText(objections, pairs.size()).toStdString()
              << " |\n";
}

void countObjections(const QString& path) {
    QHash<Action, int> counts;
    for (const TableRow& row : splitTable(readText(path), ',').mid(1)) {
        ++counts[{row[9], row[11].section(u':', 0, 0)}];
    }
    counts.removeIf([](QHash<Action, int>::iterator entry) { return entry.value() < 3; });
    QList<Action> absurd;
    for (const QString& phrase :
         u"peel car,drink table,pour knife,eat fridge,cut water,peel water,drink knife,pour chair,fry spoon,"
         u"boil window,stir door,read milk,fold soup,chop oven,melt fork,drive banana,wear tomato,slice tap,"
         u"grate bottle,knead plate,pour bread,peel cup,eat pan,drink bread,open salt,spread microwave,"
         u"crack milk,squeeze stove,bake sponge,unscrew lettuce"_s.split(u',')) {
        absurd.append({phrase.section(u' ', 0, 0), phrase.section(u' ', 1)});
    }
    std::cout << "\n| Pairs, each as its verb's only use | Count | Objected to |\n|---|---|---|\n";
    printObjections("Narrated three times or more in EPIC-KITCHENS-100's validation set", counts.keys());
    printObjections("Absurd ones, written by a model", absurd);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString folder = qEnvironmentVariable("WARPLINE_SHARED", u"../shared"_s) + u"/data/language/"_s;
    if (!QFileInfo::exists(folder)) {
        std::cout << "Skipped " << folder.toStdString() << ": it is not there.\n";
        return 0;
    }
    compareWithRatings(folder + u"sp10k/dobj_ratings.tsv"_s);
    countObjections(folder + u"epic100/EPIC_100_validation.csv"_s);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
