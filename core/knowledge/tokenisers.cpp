#include "core/knowledge/tokenisers.h"

#include "core/common/files.h"
#include "core/common/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace warpline {
namespace {

constexpr std::size_t kMostTokens = 64;

using Pieces = QHash<QString, std::int64_t>;

/// The longest known piece again and again. Empty if some part has none.
std::vector<std::int64_t> piecesOf(const QString& word, const Pieces& pieces) {
    std::vector<std::int64_t> numbers;
    for (qsizetype start = 0, end = word.size(); start < word.size();) {
        const QString piece = (start > 0 ? u"##"_s : QString()) + word.sliced(start, end - start);
        if (const auto found = pieces.constFind(piece); found != pieces.constEnd()) {
            numbers.push_back(*found);
            start = std::exchange(end, word.size());
        } else if (--end == start) {
            return {};
        }
    }
    return numbers;
}

/// The model has one token for all that it cannot spell, which would make all such words one. Two of the Chinese
/// characters that it does know, chosen by a hash, mean as little to it and keep them apart.
std::vector<std::int64_t> standInFor(const QString& word) {
    constexpr std::int64_t kFirstCharacter = 1740;
    constexpr std::int64_t kCharacters = 240;
    const std::int64_t hash = fingerprintOf(word.toUtf8()).left(8).toLongLong(nullptr, 16);
    return {kFirstCharacter + hash % kCharacters, kFirstCharacter + hash / kCharacters % kCharacters};
}

struct Piece {
    std::int64_t number = 0;
    double logChance = 0;
};

/// The likeliest way to cut the text into pieces. A character that has none is spelt in bytes.
std::vector<std::int64_t> likeliestPieces(const QString& text, const QHash<QString, Piece>& pieces) {
    constexpr qsizetype kLongestPiece = 16;
    constexpr Piece kUnknown{2, -30};
    constexpr std::int64_t kFirstByte = 3;
    struct Rest {
        double logChance = -std::numeric_limits<double>::infinity();
        std::int64_t first = 0;
        qsizetype next = 0;
    };
    std::vector<Rest> rests(text.size() + 1);
    rests.back().logChance = 0;
    for (qsizetype start = text.size() - 1; start >= 0; --start) {
        for (qsizetype end = start + 1; end <= std::min(start + kLongestPiece, text.size()); ++end) {
            const Piece piece = pieces.value(text.sliced(start, end - start), kUnknown);
            const double chance = piece.logChance + rests[end].logChance;
            if ((piece.number != kUnknown.number || end == start + 1) && chance > rests[start].logChance) {
                rests[start] = {chance, piece.number, end};
            }
        }
    }
    std::vector<std::int64_t> numbers;
    for (qsizetype start = 0; start < text.size(); start = rests[start].next) {
        if (rests[start].first != kUnknown.number) {
            numbers.push_back(rests[start].first);
        } else if (!text[start].isLowSurrogate()) {
            for (const char byte : text.mid(start, text[start].isHighSurrogate() ? 2 : 1).toUtf8()) {
                numbers.push_back(kFirstByte + static_cast<unsigned char>(byte));
            }
        }
    }
    return numbers;
}

} // namespace

Tokeniser wordPieces(const QString& vocabulary) {
    Pieces pieces;
    for (std::int64_t number = 0;
         const QString& piece : QString::fromUtf8(MappedFile(vocabulary).bytes()).split(u'\n')) {
        pieces.insert(piece, number++);
    }
    return [pieces](const QString& text) {
        static const QRegularExpression accents(uR"(\p{Mn})"_s);
        static const QRegularExpression word(
            uR"([\p{Han}\p{P}!-/:-@\[-`{-~]|[^\p{Han}\p{P}!-/:-@\[-`{-~\p{Z}\p{C}]{1,100})"_s);
        std::vector numbers{pieces.value(u"[CLS]"_s)};
        for (const auto& match :
             word.globalMatch(text.toLower().normalized(QString::NormalizationForm_D).remove(accents))) {
            std::vector<std::int64_t> own = piecesOf(match.captured(), pieces);
            own = own.empty() ? standInFor(match.captured()) : own;
            numbers.insert(numbers.end(), own.begin(), own.end());
        }
        numbers.resize(std::min(numbers.size(), kMostTokens - 1));
        numbers.push_back(pieces.value(u"[SEP]"_s));
        return numbers;
    };
}

// Debian's SentencePiece library cannot do this for us: its protobuf clashes with the one that OpenCV brings along.
Tokeniser sentencePieces(const QString& model) {
    const QJsonDocument file = QJsonDocument::fromJson(MappedFile(model).bytes().toByteArray());
    QHash<QString, Piece> pieces;
    for (std::int64_t number = 0; const QJsonValue entry : file[u"model"][u"vocab"].toArray()) {
        pieces.insert(entry[0].toString(), {number++, entry[1].toDouble()});
    }
    return [pieces](const QString& text) {
        static const QRegularExpression punctuation(uR"([!-/:-@\[-`{-~])"_s);
        const QString plain = text.toLower().remove(punctuation).normalized(QString::NormalizationForm_KC).simplified();
        const std::vector<std::int64_t> own =
            likeliestPieces(plain.isEmpty() ? QString() : QString(u' ' + plain).replace(u' ', u'▁'), pieces);
        std::vector numbers(kMostTokens, pieces.value(u"</s>"_s).number);
        std::copy_n(own.begin(), std::min(own.size(), kMostTokens - 1), numbers.begin());
        return numbers;
    };
}

} // namespace warpline
