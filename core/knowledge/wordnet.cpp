#include "core/knowledge/wordnet.h"

#include "core/annotation/records.h"
#include "core/common/failure.h"

#include <QRegularExpression>

namespace warpline {
namespace {

/// The lines below the licence, whose own start with a space.
QStringList entriesIn(const QString& path) {
    QStringList lines = readText(path).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith(u' '); });
    return lines;
}

QString spaced(QStringView lemma) {
    return lemma.toString().toLower().replace(u'_', u' ');
}

/// A line holds the lemma, its part, the number of its senses, and at its end their offsets.
QHash<QString, QList<WordNet::Offset>> readIndex(const QString& path) {
    QHash<QString, QList<WordNet::Offset>> senses;
    for (const QString& line : entriesIn(path)) {
        const QList<QStringView> fields = QStringView(line).split(u' ', Qt::SkipEmptyParts);
        QList<WordNet::Offset>& own = senses[spaced(fields.value(0))];
        for (const QStringView offset : fields.mid(fields.size() - fields.value(2).toInt())) {
            own.emplace_back(offset.toLongLong());
        }
    }
    return senses;
}

} // namespace

const WordNet& WordNet::installed() {
    const QString folder = qEnvironmentVariable("WNSEARCHDIR", u"/usr/share/wordnet"_s);
    if (!QFileInfo::exists(folder + u"/data.noun"_s)) {
        throw Failure(folder, Text::tr("holds no WordNet. Install the package wordnet-base, or set WNSEARCHDIR."));
    }
    static const WordNet wordNet(folder);
    return wordNet;
}

WordNet::WordNet(const QString& folder) : folder_(folder), adjectives_(readIndex(folder + u"/index.adj"_s)) {
    for (const dark::Part part : dark::kParts) {
        data_[part] = std::make_unique<MappedFile>(folder + u"/data."_s + nameOf(part));
        senses_[part] = readIndex(folder + u"/index."_s + nameOf(part));
        for (const QString& line : entriesIn(u"%1/%2.exc"_s.arg(folder, nameOf(part)))) {
            irregular_[part].insert(spaced(line.section(u' ', 0, 0)), spaced(line.section(u' ', 1, 1)));
        }
    }
    for (const QString& line : entriesIn(folder + u"/cntlist.rev"_s)) {
        (line.contains(u"%1:") ? uses_.noun : uses_.verb)[line.left(line.indexOf(u'%'))] +=
            QStringView(line).mid(line.lastIndexOf(u' ')).toInt();
    }
}

QString WordNet::lemmaOf(const QString& word, dark::Part part) const {
    using Endings = std::vector<std::pair<QStringView, QStringView>>;
    static const dark::ByPart<Endings> endings{
        {{u"s", u""}, {u"ies", u"y"}, {u"es", u""}, {u"ed", u"e"}, {u"ed", u""}, {u"ing", u"e"}, {u"ing", u""}},
        {{u"s", u""}, {u"ies", u"y"}, {u"es", u""}, {u"men", u"man"}}};
    QStringList forms{word, irregular_[part].value(word)};
    for (const auto& [inflected, plain] : endings[part]) {
        forms << (word.endsWith(inflected) ? word.chopped(inflected.size()).append(plain) : QString());
    }
    const auto found = std::ranges::find_if(forms, [&](const QString& form) { return senses_[part].contains(form); });
    return found != forms.end() ? *found : QString();
}

int WordNet::usesOfVerb(const QString& word) const {
    const QString verb = lemmaOf(word, dark::Part::Verb);
    return uses_.verb.value(verb.isEmpty() ? word : verb);
}

bool WordNet::isMostlyNoun(const QString& word) const {
    return uses_.noun.value(lemmaOf(word, dark::Part::Noun)) >= usesOfVerb(word);
}

// A line holds its offset, file and part, then the lemmas in two fields each, then the pointers in four, then the
// frames of a verb, and the gloss.
WordNet::Synset WordNet::synset(Offset offset, dark::Part part) const {
    const QByteArrayView all = data_[part]->bytes();
    const QByteArrayView rest = all.sliced(std::clamp<qsizetype>(offset.value(), 0, all.size()));
    const QString line = QString::fromLatin1(rest.first(std::max<qsizetype>(rest.indexOf('\n'), 0)));
    const QStringList fields = line.section(u'|', 0, 0).split(u' ');
    Synset found{.definition = line.section(u'|', 1).section(u"; \""_s, 0, 0).trimmed(),
                 .field = fields.value(1).toInt()};
    qsizetype field = 4;
    for (int count = fields.value(3).toInt(nullptr, 16); count > 0; --count, field += 2) {
        found.lemmas << spaced(fields.value(field));
    }
    for (int count = fields.value(field++).toInt(); count > 0; --count, field += 4) {
        if (fields.value(field).startsWith(u'@')) {
            found.hypernyms.emplace_back(fields.value(field + 1).toLongLong());
        }
    }
    static const QRegularExpression frameWithObject(uR"( \+ (08|09|10|11|15|17|19|20|21|31) \w\w )"_s);
    found.takesAnObject = part == dark::Part::Noun || line.contains(frameWithObject);
    const qsizetype number = sensesOf(found.lemmas.value(0), part).indexOf(offset) + 1;
    found.name = u"%1.%2.%3"_s.arg(found.lemmas.value(0), nameOf(part).left(1)).arg(number, 2, 10, QChar(u'0'));
    return found;
}

QStringList WordNet::glosses() const {
    QStringList all;
    for (const QString& part : {u"noun"_s, u"verb"_s, u"adj"_s}) {
        for (const QString& line : entriesIn(folder_ + u"/data."_s + part)) {
            all << line.mid(line.indexOf(u'|') + 1);
        }
    }
    return all;
}

} // namespace warpline
