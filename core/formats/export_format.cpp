#include "core/formats/export_format.h"

#include "core/formats/writers/writers.h"

#include <array>

namespace warpline {

std::span<const ExportFormat> exportFormats() {
    using enum ExportFormat::Of;
    using enum ExportFormat::Keeps;
    constexpr std::int64_t kMillisecond = 1;
    constexpr unsigned kOfBoris = Status | Events | Attributes | Variables;
    static constexpr std::array kFormats{
        ExportFormat{u"csv", QT_TRANSLATE_NOOP("warpline::Text", "A table of segments, for spreadsheets"), Segments,
                     Status | Events | Notes, writeSegmentCsv},
        ExportFormat{u"json", QT_TRANSLATE_NOOP("warpline::Text", "Every detail, for scripts and for Warpline"),
                     Everything, All, writeOwnJson},
        ExportFormat{u"eaf", QT_TRANSLATE_NOOP("warpline::Text", "Annotation files for ELAN"), Segments,
                     Status | Events | Notes, writeEaf, kMillisecond},
        ExportFormat{u"textgrid", QT_TRANSLATE_NOOP("warpline::Text", "TextGrids for Praat"), Segments,
                     Status | Events | Notes, writeTextGrid},
        ExportFormat{u"vtt", QT_TRANSLATE_NOOP("warpline::Text", "WebVTT subtitles, for browsers and players"),
                     Segments, Status, writeWebVtt, kMillisecond},
        ExportFormat{u"srt", QT_TRANSLATE_NOOP("warpline::Text", "SubRip subtitles, for players"), Segments, Nothing,
                     writeSubRip, kMillisecond},
        ExportFormat{u"boris", QT_TRANSLATE_NOOP("warpline::Text", "A project for BORIS"), Segments, kOfBoris,
                     writeBorisProject, kMillisecond},
        ExportFormat{u"boris-tabular", QT_TRANSLATE_NOOP("warpline::Text", "BORIS's table of starts and stops"),
                     Segments, kOfBoris, writeBorisTabular, kMillisecond},
        ExportFormat{u"boris-aggregated", QT_TRANSLATE_NOOP("warpline::Text", "BORIS's table of aggregated events"),
                     Segments, kOfBoris, writeBorisAggregated, kMillisecond},
        ExportFormat{u"label-studio", QT_TRANSLATE_NOOP("warpline::Text", "Tasks and a config for Label Studio"),
                     Segments, Status, writeLabelStudio},
        ExportFormat{u"via", QT_TRANSLATE_NOOP("warpline::Text", "VIA 3's table of temporal segments"), Segments,
                     Status, writeVia},
        ExportFormat{u"activitynet", QT_TRANSLATE_NOOP("warpline::Text", "Ground truth as ActivityNet has it"),
                     Segments, Status, writeActivityNet},
        ExportFormat{u"epic", QT_TRANSLATE_NOOP("warpline::Text", "A table as EPIC-KITCHENS has it"), Segments, Status,
                     writeEpic, kEpicGrain},
        ExportFormat{u"breakfast", QT_TRANSLATE_NOOP("warpline::Text", "Ranges of frames as Breakfast has them"),
                     EveryFrame, Nothing, writeBreakfast},
        ExportFormat{u"mstcn", QT_TRANSLATE_NOOP("warpline::Text", "One label a frame, as MS-TCN reads it"), EveryFrame,
                     Nothing, writeMstcn},
        ExportFormat{u"clips",
                     QT_TRANSLATE_NOOP("warpline::Text", "A clip of each segment, in a folder for each label"),
                     Pictures, Status, writeClips},
        ExportFormat{u"video", QT_TRANSLATE_NOOP("warpline::Text", "The videos with their labels drawn on them"),
                     Pictures, Status, writeLabelledVideos},
        ExportFormat{u"vocabulary",
                     QT_TRANSLATE_NOOP("warpline::Text", "The labels, with their keys, colours and rules"), Labels, All,
                     writeVocabulary},
    };
    return kFormats;
}

const ExportFormat& exportFormatNamed(const QString& name) {
    const auto found = std::ranges::find(exportFormats(), name, &ExportFormat::name);
    if (found == exportFormats().end()) {
        throw Failure(Text::tr("There is no format named \"%1\".").arg(name));
    }
    return *found;
}

} // namespace warpline
