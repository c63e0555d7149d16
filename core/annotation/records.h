#pragma once

#include "core/common/id.h"
#include "core/common/text.h"
#include "models/dark/words.h"

#include <QJsonObject>
#include <QRectF>

#include <optional>

// Everything that a person can state. Each record is one row in the project file, and changes only through an Edit.

namespace warpline {

/// Its left, top, width and height, or nothing for an empty one.
inline QString regionText(QRectF region) {
    return region.isEmpty() ? QString()
                            : u"%1 %2 %3 %4"_s.arg(region.x()).arg(region.y()).arg(region.width()).arg(region.height());
}

/// A video file, a file of features, or both.
struct Video {
    VideoId id;
    QString name; ///< Unique in the project, such as "case01/video".
    std::int64_t frames = 0;
    Seconds duration{};

    QString mediaPath; ///< Relative to the project file's folder, as is featuresPath.
    QString mediaFingerprint;

    QString featuresPath;
    QString featuresFingerprint;
    double featureRate = 0; ///< Samples a second.
    std::int64_t featureWidth = 0;
    bool featuresAreTimeMajor = false;

    QJsonObject attributes;
    QRectF region; ///< The part of the picture to analyse, in shares of its sides. Empty for all of it.
    QString subject;
    bool isTest = false; ///< If so, no model learns from it.

    bool hasMedia() const { return !mediaPath.isEmpty(); }
    bool hasFeatures() const { return !featuresPath.isEmpty(); }
    Frame end() const { return Frame(frames); }
    FrameRange allFrames() const { return {Frame(0), end()}; }

    /// By the mean rate, which serves for rough amounts. The time of a frame comes from FrameTimes.
    std::int64_t framesIn(Seconds time) const {
        return static_cast<std::int64_t>(time / duration * static_cast<double>(frames));
    }
    Seconds timeOf(double frameCount) const { return duration * frameCount / static_cast<double>(frames); }

    friend bool operator==(const Video&, const Video&) = default;
};

struct Label {
    LabelId id;
    std::int64_t position = 0; ///< The order in which labels were first seen.
    QString name;
    QString verb;
    QString noun;
    QString colour; ///< "#rrggbb", or empty to take one from the verb.
    QString key;
    bool inVocabulary = false; ///< Whether a person listed it, rather than only used it.
    bool isEvent = false;      ///< Whether its key marks a moment, rather than starts a segment.
    QJsonObject attributes;    ///< Such as BORIS's category, modifiers and exclusions.

    friend bool operator==(const Label&, const Label&) = default;
};

struct Tier {
    TierId id;
    VideoId video;
    std::int64_t position = 0;
    QString name;
    /// Whether the steps list all that happens. If not, the time between them is unreviewed rather than a gap.
    bool complete = true;
    /// Of the transcript last imported. While its file says the same, importing leaves later edits alone.
    QString sourceFingerprint;
    QRectF region; ///< In place of the video's.
    /// Of the steps that a model suggested, which stay a suggestion until a person changes or pins one.
    QString suggestedFingerprint;
    QJsonObject attributes;

    friend bool operator==(const Tier&, const Tier&) = default;
};

/// A step carries its own pins, so they stay with it through every edit.
struct Step {
    StepId id;
    TierId tier;
    double position = 0; ///< Fractional, so that an insertion changes no other step.
    LabelId label;
    bool optional = false;

    std::optional<Frame> start;
    std::optional<Frame> end;
    /// The outermost frames stated to be in the step. It has no holes, so those between need no record.
    std::optional<Frame> firstInside;
    std::optional<Frame> lastInside;
    std::optional<Frame> hint; ///< Roughly where it is. Unlike a pin, this binds nothing.

    QJsonObject attributes;

    bool isConfirmed() const { return start && end; }
    bool hasPins() const { return start || end || firstInside; }
    friend bool operator==(const Step&, const Step&) = default;
};

enum class MarkKind { Event, Note, Flag, Gap, Unobservable };

/// As the project file and exports spell them.
inline const QStringList& markKindNames() {
    static const QStringList names{u"event"_s, u"note"_s, u"flag"_s, u"gap"_s, u"unobservable"_s};
    return names;
}

/// Something stated about a moment or a stretch of a tier, outside its transcript.
struct Mark {
    MarkId id;
    TierId tier;
    MarkKind kind = MarkKind::Event;
    Frame start;
    Frame end; ///< Equal to start for a moment.
    LabelId label;
    QString text;
    QJsonObject attributes;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Another annotator's version of what lies between two steps, kept until a person decides.
struct Dispute {
    DisputeId id;
    TierId tier;
    QString annotator;
    StepId before; ///< Unset at the video's start, as `after` is at its end.
    StepId after;
    std::optional<Frame> end;   ///< Their pin for the end of `before`.
    std::optional<Frame> start; ///< And for the start of `after`.
    QJsonObject between;        ///< Their steps, with labels by name so that they outlast changes to ours.

    friend bool operator==(const Dispute&, const Dispute&) = default;
};

/// A still or a whole clip that shows an action. One that shows several has a record for each.
struct Example {
    ExampleId id;
    QString path; ///< Relative to the project file's folder.
    QString fingerprint;
    std::int64_t width = 0;
    std::int64_t height = 0;
    QString verb;
    QString noun;

    friend bool operator==(const Example&, const Example&) = default;
};

enum class FactKind {
    Word,     ///< The subject is a word of the project, though no label or example may have it.
    Sense,    ///< The subject has the sense that the object names, or with no object none of WordNet's.
    Link,     ///< Two nodes of the graph are linked, or are not.
    Pair,     ///< The subject, a verb, can be done to the object, or cannot.
    VerbNet,  ///< The object is the path of a copy, relative to the project file's folder.
    Captions, ///< The same for a file of sentences.
};

inline const QStringList& factKindNames() {
    static const QStringList names{u"word"_s, u"sense"_s, u"link"_s, u"pair"_s, u"verbnet"_s, u"captions"_s};
    return names;
}

inline QString nameOf(dark::Part part) {
    return part == dark::Part::Verb ? u"verb"_s : u"noun"_s;
}

/// Something stated about words. Its id follows from what it is about, so there is one fact on each matter.
struct Fact {
    FactId id;
    FactKind kind = FactKind::Word;
    dark::Part part = dark::Part::Verb;
    QString subject;
    QString object;
    bool holds = true;

    friend bool operator==(const Fact&, const Fact&) = default;
};

} // namespace warpline
