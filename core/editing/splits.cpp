#include "core/editing/splits.h"

#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/formats/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

bool isOfSubject(const Video& video, const QString& subject) {
    return !subject.isEmpty() && video.subject.compare(subject, Qt::CaseInsensitive) == 0;
}

bool meansTest(const QString& split) {
    static const QStringList others{{}, u"train"_s, u"training"_s, u"val"_s, u"validation"_s};
    const bool isTest = split.toLower() == u"test" || split.toLower() == u"testing";
    if (!isTest && !others.contains(split.toLower())) {
        throw Failure(Text::tr("the split \"%1\" is not train or test.").arg(split));
    }
    return isTest;
}

} // namespace

Splits::Splits(const Project& project) {
    for (const AnnotatedVideo& each : project.videos) {
        byName_.insert(each.video.name.toCaseFolded(), videos_.size());
        videos_ << each.video;
    }
    original_ = videos_;
}

QString Splits::summary() const {
    const qsizetype tests = std::ranges::count_if(videos_, &Video::isTest);
    return Text::tr("%1 to learn from, and %2 to test on.")
        .arg(countOfVideos(videos_.size() - tests), QString::number(tests));
}

void Splits::setSubject(qsizetype video, const QString& subject) {
    const QString name = subject.simplified();
    const auto fellow = std::ranges::find_if(videos_, [&](const Video& each) { return isOfSubject(each, name); });
    const bool isTest = videos_[video].isTest || (fellow != videos_.end() && fellow->isTest);
    videos_[video].subject = name;
    isTest ? setTest(video, true) : void();
}

void Splits::guessSubjects() {
    static const QRegularExpression separator(uR"([-_/ .]+)"_s);
    const auto partOf = [](const Video& video, qsizetype place) {
        return video.name.split(separator, Qt::SkipEmptyParts).value(place);
    };
    qsizetype place = 0;
    const auto isShared = [&](const Video& video) {
        return !partOf(video, place).isEmpty() && partOf(video, place) == partOf(videos_.first(), place);
    };
    while (videos_.size() > 1 && std::ranges::all_of(videos_, isShared)) {
        ++place;
    }
    std::ranges::for_each(videos_, [](Video& video) { video.subject.clear(); });
    for (qsizetype video = 0; video < videos_.size(); ++video) {
        setSubject(video, partOf(videos_[video], place));
    }
}

void Splits::setTest(qsizetype video, bool isTest) {
    videos_[video].isTest = isTest;
    for (Video& other : videos_) {
        other.isTest = isOfSubject(other, videos_.at(video).subject) ? isTest : other.isTest;
    }
}

qsizetype Splits::indexOf(const QString& name) const {
    const QString folded = name.toCaseFolded().replace(u'\\', u'/');
    const qsizetype index = byName_.value(folded, byName_.value(folded.left(folded.lastIndexOf(u'.')), -1));
    if (index < 0) {
        throw Failure(Text::tr("there is no video or subject \"%1\".").arg(name));
    }
    return index;
}

void Splits::markAsTest(const QString& name) {
    const auto ofSubject = std::ranges::find_if(videos_, [&](const Video& each) { return isOfSubject(each, name); });
    setTest(ofSubject != videos_.end() ? ofSubject - videos_.begin() : indexOf(name), true);
}

void Splits::clearTests() {
    std::ranges::for_each(videos_, [](Video& video) { video.isTest = false; });
}

void Splits::read(const QString& path) {
    static const QStringList videoNames{u"video"_s, u"file"_s, u"recording"_s, u"clip"_s};
    static const QStringList subjectNames{u"subject"_s, u"participant"_s, u"person"_s, u"animal"_s};
    static const QStringList splitNames{u"split"_s, u"set"_s};
    const QString text = readText(path);
    const std::optional<Table> table = findTable(path, text, [](const Table& each) {
        return each.column(videoNames) >= 0 && (each.column(subjectNames) >= 0 || each.column(splitNames) >= 0);
    });
    const QList<TableRow> rows = table ? table->rows : splitTable(text, '\t');
    if (rows.isEmpty()) {
        throw Failure(path, Text::tr("names no videos."));
    }
    const auto forEachRow = [&](const auto& use) {
        for (const TableRow& row : rows) {
            try {
                use(row, table ? indexOf(row[table->column(videoNames)]) : 0);
            } catch (const Failure& failure) {
                throw Failure(path, row.line, failure.message());
            }
        }
    };
    if (!table && rows.first()[0].contains(QRegularExpression(u"[,;]"_s)) &&
        !byName_.contains(rows.first()[0].toCaseFolded())) {
        throw Failure(path, Text::tr("needs a header with the column video, and subject or split."));
    }
    if (!table) {
        forEachRow([this](const TableRow& row, qsizetype) { row[0].startsWith(u'#') ? void() : markAsTest(row[0]); });
        return;
    }
    if (const qsizetype subject = table->column(subjectNames); subject >= 0) {
        forEachRow([&](const TableRow& row, qsizetype video) { setSubject(video, row[subject]); });
    }
    if (const qsizetype split = table->column(splitNames); split >= 0) {
        forEachRow([&](const TableRow& row, qsizetype video) { setTest(video, meansTest(row[split])); });
        forEachRow([&](const TableRow& row, qsizetype video) {
            if (videos_[video].isTest != meansTest(row[split])) {
                throw Failure(
                    Text::tr("\"%1\" is in both train and test.")
                        .arg(videos_[video].subject.isEmpty() ? videos_[video].name : videos_[video].subject));
            }
        });
    }
}

Edit Splits::takeEdit() {
    Edit edit(Text::tr("Change subjects and test videos"));
    for (qsizetype index = 0; index < videos_.size(); ++index) {
        edit.replace(original_[index], videos_[index]);
    }
    original_ = videos_;
    return edit;
}

} // namespace warpline
