#pragma once

#include "core/sample/script.h"

#include <QImage>

namespace warpline::sample {

/// Draws scenes from above. It uses no fonts, so it needs no display.
class Tabletop {
public:
    static constexpr QSize kSize{640, 360};

    Tabletop();
    QImage draw(const Scene& scene, Frame frame) const;

private:
    QImage table_;
};

} // namespace warpline::sample
