#include "core/recognition/sight.h"

namespace warpline {

dark::Sights viewsOf(const QList<Sight>& sights, const dark::Recipe& recipe) {
    const Matrix pictures(sights.size(), kImageTextWidth);
    dark::Sights views{{Matrix(sights.size(), kFeatureWidths.verb), pictures}, {pictures, pictures}};
    for (std::int64_t row = 0; const Sight& sight : sights) {
        const auto picture = [&](std::int64_t which) {
            return std::span(sight).subspan(which * kImageTextWidth, kImageTextWidth);
        };
        const auto blend = [&](std::span<float> into, std::int64_t other) {
            addScaled(into, picture(0), 1);
            addScaled(into, picture(recipe.masksAndCrops ? other : 0), 1);
            scaleToUnitLength(into);
        };
        blend(views.noun.features.row(row), 1);
        blend(views.verb.features.row(row).first(kImageTextWidth), 2);
        std::ranges::copy(std::span(sight).subspan(kPicturesWidth),
                          views.verb.features.row(row).begin() + kImageTextWidth);
        std::ranges::copy(picture(0), views.verb.pictures.row(row++).begin());
    }
    views.noun.pictures = views.noun.features;
    return views;
}

} // namespace warpline
