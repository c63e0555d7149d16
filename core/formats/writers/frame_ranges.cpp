// The formats that give every frame one label.

#include "core/common/names.h"
#include "core/formats/mstcn.h"
#include "core/formats/writers/writers.h"

namespace warpline {
namespace {

/// Calls `write` for each segment and gap. A gap has no label.
void forEachRun(const ExportedTier& tier, const std::function<void(FrameRange, LabelId)>& write) {
    Frame reached;
    const auto upTo = [&](Frame end, LabelId label) {
        if (end > reached) {
            write({std::exchange(reached, end), end}, label);
        }
    };
    for (const Segment& segment : tier.segments) {
        upTo(segment.frames.start, {});
        upTo(segment.frames.end, segment.label);
    }
    upTo(tier.times.end(), {});
}

QHash<LabelId, QByteArray> linesOf(const QList<Label>& labels, QStringView gap) {
    QHash<LabelId, QByteArray> lines{{LabelId(), gap.toUtf8() + '\n'}};
    for (const Label& label : labels) {
        lines.insert(label.id, onOneLine(label.name).replace(u' ', u'_').toUtf8() + '\n');
    }
    return lines;
}

} // namespace

QList<ExportedFile> writeMstcn(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const QHash<LabelId, QByteArray> lines = linesOf(labels, kMstcnBackground);
    QByteArray mapping = "0 " + lines[LabelId()];
    for (int number = 0; const Label& label : labels) {
        mapping += QByteArray::number(++number) + ' ' + lines[label.id];
    }
    QList<ExportedFile> files{
        {u"mapping.txt"_s, mapping}, {u"splits/train.split1.bundle"_s}, {u"splits/test.split1.bundle"_s}};
    for (const ExportedTier& tier : tiers) {
        QByteArray content;
        forEachRun(tier, [&](FrameRange frames, LabelId label) { content += lines[label].repeated(frames.size()); });
        files.append({u"groundTruth/%1.txt"_s.arg(tier.video), content});
        files[tier.record.isTest ? 2 : 1].content += tier.video.toUtf8() + ".txt\n";
    }
    return files;
}

QList<ExportedFile> writeBreakfast(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    const QHash<LabelId, QByteArray> lines = linesOf(labels, u"SIL");
    QList<ExportedFile> files;
    for (const ExportedTier& tier : tiers) {
        QByteArray& content = files.emplace_back(ExportedFile{tier.video + u".labels"_s}).content;
        forEachRun(tier, [&](FrameRange frames, LabelId label) {
            content += QByteArray::number(frames.start.value() + 1) + '-' + QByteArray::number(frames.end.value()) +
                       ' ' + lines[label];
        });
    }
    return files;
}

} // namespace warpline
