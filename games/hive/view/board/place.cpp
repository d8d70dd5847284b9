#include "games/hive/view/board/place.h"

#include "common/paint/drawing.h"
#include "common/paint/effects/light.h"

namespace petka::hive {

void drawPlace(QPainter& painter, const QRectF& area, const Place& place) {
    drawBlurred(painter, area, area.height() / 200, [&](QPainter& artist) {
        const double scale =
            std::max(area.width() / kPictureSize.width(), area.height() / kPictureSize.height());
        const Placed placed(artist, {area.center().x() - scale * kPictureArea.center().x(), area.top()},
                            scale);
        place.picture(artist);
    });
    if (place.veil.isValid())
        painter.fillRect(area, withAlpha(place.veil, 0.9));
    else
        drawGrade(painter, area, QColor(255, 240, 200, 50), QColor(30, 24, 10, 120));
}

} // namespace petka::hive
