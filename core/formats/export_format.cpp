#include "core/formats/export_format.h"

#include "core/formats/mstcn.h"
#include "core/formats/segment_csv.h"

#include <array>

namespace warpline {

std::span<const ExportFormat> exportFormats() {
    static constexpr std::array kFormats{
        ExportFormat{u"csv", QT_TRANSLATE_NOOP("warpline::Text", "A table of segments, for spreadsheets"), false,
                     writeSegmentCsv},
        ExportFormat{u"mstcn", QT_TRANSLATE_NOOP("warpline::Text", "One label a frame, as MS-TCN reads it"), true,
                     writeMstcn},
    };
    return kFormats;
}

} // namespace warpline
