#include "core/common/files.h"
#include "core/formats/readers/readers.h"

#include <QRegularExpression>

namespace warpline {
namespace {

Seconds timeInCue(const QRegularExpressionMatch& match, int first) {
    const auto part = [&](int offset) { return match.captured(first + offset).replace(u',', u'.').toDouble(); };
    return Seconds(part(0) * 3600 + part(1) * 60 + part(2));
}

QString plainCue(QString text) {
    static const QRegularExpression tags(uR"(</?[A-Za-z0-9][^<>]*>|\{\\[^{}]*\}|\x{2060})"_s);
    if (std::ranges::none_of(std::as_const(text),
                             [](QChar each) { return QStringView(u"<{&\u2060").contains(each); })) {
        return text;
    }
    text.remove(tags).replace(u"&lt;"_s, u"<"_s).replace(u"&gt;"_s, u">"_s).replace(u"&nbsp;"_s, u" "_s);
    return text.replace(u"&amp;"_s, u"&"_s);
}

} // namespace

void readSubtitles(const Source& source, AnnotationFile& file) {
    const QString& path = source.path;
    static const QString time = uR"((?:(\d{1,9}):)?(\d{1,9}):(\d{1,9}(?:[.,]\d+)?))"_s;
    static const QRegularExpression timing(uR"(^\s*%1\s*-->\s*%1)"_s.arg(time));
    const QStringList lines = readText(path).split(u'\n');
    WrittenTier& tier = file.tiers.emplace_back();
    const QRegularExpressionMatch noMatch;
    bool isInCue = false;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const auto match = lines[line].contains(u"-->") ? timing.match(lines[line]) : noMatch;
        // A counter may follow a cue's text with no empty line between.
        const bool isIdentifier = isInCue && lines[line].toInt() > 0 && timing.match(lines.value(line + 1)).hasMatch();
        if (match.hasMatch()) {
            tier.entries.append({{},
                                 timeInCue(match, 1),
                                 timeInCue(match, 4),
                                 !isInCue && lines.value(line - 1).trimmed().endsWith(u" suggested")});
        } else if (!isInCue && lines[line].contains(u"-->")) {
            throw Failure(path, line + 1, Text::tr("a cue's times cannot be read."));
        } else if (isInCue && !isIdentifier) {
            tier.entries.last().text += plainCue(lines[line]) + u' ';
        }
        isInCue = match.hasMatch() || (isInCue && !lines[line].trimmed().isEmpty());
    }
}

} // namespace warpline
