// libFuzzer targets for the readers of people's files. WARPLINE_FUZZ_TARGET names one. See scripts/fuzz.sh.

#include "core/features/npy.h"
#include "core/formats/box_table.h"
#include "core/formats/pair_table.h"
#include "core/formats/pin_table.h"
#include "core/formats/transcript_file.h"
#include "core/formats/word_list.h"
#include "core/importing/annotation_merger.h"

#include <QTemporaryDir>

namespace warpline {
namespace {

/// All the way to an edit, since a reader may let through what only fails there.
void importFuzzed(const QString& path, Report& report) {
    constexpr std::int64_t kFrames = 3000;
    const AnnotationFile file = readAnnotations(path, {25, [](const QString&) { return Seconds(180); }});
    LabelFinder labels(QList<Label>{});
    Edit edit;
    AnnotatedVideo video{{.id = VideoId::create(), .frames = kFrames, .duration = Seconds(120)}};
    video.tiers << video.newTier({});
    AnnotationMerger merger(video, FrameTimes::regular(kFrames, 25), TimesAre::Exact, labels, edit);
    std::ranges::for_each(file.tiers, [&](const WrittenTier& tier) { merger.merge(tier, 25, path, report); });
}

struct FuzzTarget {
    QString file;
    void (*read)(const QString& path, Report& report) = importFuzzed;
};

FuzzTarget chosenTarget() {
    const QHash<QString, FuzzTarget> targets{{u"eaf"_s, {u"a.eaf"_s}},
                                             {u"textgrid"_s, {u"a.TextGrid"_s}},
                                             {u"subtitles"_s, {u"a.vtt"_s}},
                                             {u"frames"_s, {u"a.txt"_s}},
                                             {u"table"_s, {u"a.csv"_s}},
                                             {u"boris-table"_s, {u"a.csv"_s}},
                                             {u"json"_s, {u"a.json"_s}},
                                             {u"boris"_s, {u"a.boris"_s}},
                                             {u"transcript"_s,
                                              {u"a.txt"_s,
                                               [](const QString& path, Report&) {
                                                   readTranscriptFile(path, [](const QString& name) {
                                                       return name.startsWith(u'v') ? std::optional(name)
                                                                                    : std::nullopt;
                                                   });
                                               }}},
                                             {u"words"_s,
                                              {u"a.csv"_s,
                                               [](const QString& path, Report& report) {
                                                   report.attempt([&] { readVocabulary(path, report); });
                                                   report.attempt([&] { PairTable(path).pairs(); });
                                                   readWordList(path, dark::Part::Verb, report);
                                               }}},
                                             {u"places"_s,
                                              {u"a.csv"_s,
                                               [](const QString& path, Report& report) {
                                                   report.attempt([&] { readPinTable(path); });
                                                   readBoxTable(path);
                                               }}},
                                             {u"npy"_s, {}}};
    const QString name = qEnvironmentVariable("WARPLINE_FUZZ_TARGET");
    if (!targets.contains(name)) {
        qFatal("Set WARPLINE_FUZZ_TARGET to one of: %s", qPrintable(targets.keys().join(u' ')));
    }
    return targets[name];
}

} // namespace
} // namespace warpline

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace warpline;
    static const FuzzTarget target = chosenTarget();
    static const QTemporaryDir folder;
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    // A Failure is the right answer to bad input. Any other exception is a finding.
    Report report;
    report.attempt([&] {
        if (target.file.isEmpty()) {
            parseNpy({}, bytes);
            return;
        }
        QFile file(folder.filePath(target.file));
        file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        file.write(bytes.data(), bytes.size());
        target.read(file.fileName(), report);
    });
    return 0;
}
