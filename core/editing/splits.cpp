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

struct SplitColumns {
    qsizetype video;
    qsizetype subject;
    qsizetype split;
};

SplitColumns splitColumnsOf(const Table& table) {
    return {table.column({u"video"_s, u"file"_s, u"recording"_s, u"clip"_s}),
            table.column({u"subject"_s, u"participant"_s, u"person"_s, u"animal"_s}),
            table.column({u"split"_s, u"set"_s})};
}

/// Adds the line to a row's Failure.
void forEachSplitRow(const QString& path, const QList<TableRow>& rows,
                     const std::function<void(const TableRow&)>& use) {
    for (const TableRow& row : rows) {
        try {
            use(row);
        } catch (const Failure& failure) {
            throw Failure(path, row.line, failure.message());
        }
    }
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
    if (isTest) {
        setTest(video, true);
    }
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
    const QString text = readText(path);
    const std::optional<Table> table = findTable(path, text, [](const Table& each) {
        const auto [video, subject, split] = splitColumnsOf(each);
        return video >= 0 && (subject >= 0 || split >= 0);
    });
    const QList<TableRow> rows = table ? table->rows : splitTable(text, '\t');
    if (rows.isEmpty()) {
        throw Failure(path, Text::tr("names no videos."));
    }
    if (table) {
        readTable(path, *table);
    } else if (rows.first()[0].contains(QRegularExpression(u"[,;]"_s)) &&
               !byName_.contains(rows.first()[0].toCaseFolded())) {
        throw Failure(path, Text::tr("needs a header with the column video, and subject or split."));
    } else {
        forEachSplitRow(path, rows, [this](const TableRow& row) {
            if (!row[0].startsWith(u'#')) {
                markAsTest(row[0]);
            }
        });
    }
}

void Splits::readTable(const QString& path, const Table& table) {
    const SplitColumns columns = splitColumnsOf(table);
    if (columns.subject >= 0) {
        forEachSplitRow(path, table.rows,
                        [&](const TableRow& row) { setSubject(indexOf(row[columns.video]), row[columns.subject]); });
    }
    if (columns.split < 0) {
        return;
    }
    forEachSplitRow(path, table.rows,
                    [&](const TableRow& row) { setTest(indexOf(row[columns.video]), meansTest(row[columns.split])); });
    forEachSplitRow(path, table.rows, [&](const TableRow& row) {
        if (const Video& video = videos_.at(indexOf(row[columns.video]));
            video.isTest != meansTest(row[columns.split])) {
            throw Failure(Text::tr("\"%1\" is in both train and test.")
                              .arg(video.subject.isEmpty() ? video.name : video.subject));
        }
    });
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
