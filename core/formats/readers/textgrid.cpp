#include "core/common/files.h"
#include "core/formats/readers/readers.h"

#include <cmath>

namespace warpline {
namespace {

/// The long and the short form have the same numbers and strings, and all else is decoration.
class PraatTokens {
public:
    explicit PraatTokens(const QString& path) : path_(path), text_(readText(path)) {}

    QString string() {
        if (skipToValue() != u'"') {
            refuse(Text::tr("a text in quotation marks is missing."));
        }
        const qsizetype start = ++at_;
        while ((at_ = text_.indexOf(u'"', at_)) >= 0 && text_.mid(at_ + 1, 1) == u"\"") {
            at_ += 2;
        }
        if (at_ < 0) {
            at_ = start;
            refuse(Text::tr("a closing quotation mark is missing."));
        }
        return text_.sliced(start, at_++ - start).replace(u"\"\""_s, u"\""_s);
    }

    double number() {
        skipToValue();
        bool isNumber = false;
        const double value = word().toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value)) {
            refuse(Text::tr("a number is missing."));
        }
        return value;
    }

    std::int64_t count() { return std::llround(std::clamp(number(), 0.0, static_cast<double>(text_.size()))); }
    bool hasMore() { return !skipToValue().isNull(); }

    [[noreturn]] void refuse(const QString& cause) const {
        throw Failure(path_, QStringView(text_).left(at_).count(u'\n') + 1, cause);
    }

private:
    QStringView word() {
        const qsizetype start = at_;
        while (at_ < text_.size() && !text_[at_].isSpace() && text_[at_] != u'=') {
            ++at_;
        }
        return QStringView(text_).sliced(start, at_ - start);
    }

    QChar skipToValue() {
        while (at_ < text_.size()) {
            const QChar first = text_[at_];
            if (first == u'"' || first == u'-' || first == u'.' || first.isDigit()) {
                return first;
            }
            if (first == u'!') {
                at_ = std::find(text_.cbegin() + at_, text_.cend(), u'\n') - text_.cbegin();
            } else if (word().isEmpty()) {
                ++at_;
            }
        }
        return {};
    }

    QString path_;
    QString text_;
    qsizetype at_ = 0;
};

} // namespace

void readTextGrid(const Source& source, AnnotationFile& file) {
    const QString& path = source.path;
    if (MappedFile(path).bytes().startsWith("ooBinaryFile")) {
        throw Failure(path, Text::tr("is a binary TextGrid. Save it from Praat as a text file."));
    }
    PraatTokens tokens(path);
    if (!tokens.string().startsWith(u"ooTextFile") || tokens.string() != u"TextGrid") {
        tokens.refuse(Text::tr("it is not a TextGrid, or is a chronological one. Save it from Praat as a text file."));
    }
    const auto skipSpan = [&] { return std::pair{tokens.number(), tokens.number()}; };
    skipSpan();
    for (std::int64_t left = tokens.hasMore() ? tokens.count() : 0; left > 0; --left) {
        const bool isOfPoints = tokens.string() == u"TextTier";
        WrittenTier& tier = file.tiers.emplace_back(WrittenTier{tokens.string()});
        skipSpan();
        for (std::int64_t items = tokens.count(); items > 0; --items) {
            const Seconds start(tokens.number());
            if (isOfPoints) {
                tier.points.append({.label = tokens.string(), .at = start});
            } else {
                const Seconds end(tokens.number());
                tier.entries.append({tokens.string(), start, end});
            }
        }
    }
}

} // namespace warpline
