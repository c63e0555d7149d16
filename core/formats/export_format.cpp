#include "core/formats/export_format.h"

#include "core/formats/eaf.h"
#include "core/formats/mstcn.h"
#include "core/formats/segment_csv.h"
#include "core/formats/subtitles.h"
#include "core/formats/textgrid.h"

#include <array>

namespace warpline {

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array kFormats{
        ExportFormat{u"csv", QT_TRANSLATE_NOOP("warpline::Text", "A table of segments, for spreadsheets"), false,
                     writeSegmentCsv},
        ExportFormat{u"eaf", QT_TRANSLATE_NOOP("warpline::Text", "Annotation files for ELAN"), false, writeEaf},
        ExportFormat{u"textgrid", QT_TRANSLATE_NOOP("warpline::Text", "TextGrids for Praat"), false, writeTextGrid},
        ExportFormat{u"vtt", QT_TRANSLATE_NOOP("warpline::Text", "WebVTT subtitles, for browsers and players"), false,
                     writeWebVtt},
        ExportFormat{u"srt", QT_TRANSLATE_NOOP("warpline::Text", "SubRip subtitles, for players"), false, writeSubRip},
        ExportFormat{u"mstcn", QT_TRANSLATE_NOOP("warpline::Text", "One label a frame, as MS-TCN reads it"), true,
                     writeMstcn},
    };
    return kFormats;
}

} // namespace warpline
