#include "games/bubbles/view/court/town_picture.h"

#include "games/bubbles/view/court/backdrop.h"
#include "games/bubbles/view/court/balloon_art.h"

namespace petka::bubbles {

Picture townPicture(Town town, std::vector<PlacedSight> sights, Picture more) {
    return [town, sights = std::move(sights), more = std::move(more)](QPainter& painter) {
        const Placed placed(painter, {}, kPictureSize.width() / kTownPicture.width());
        drawTown(painter, town, sights, kTownPicture);
        if (more)
            more(painter);
    };
}

void put(QPainter& painter, QPointF at, double scale, const TourBalloon& balloon) {
    const Placed placed(painter, at, scale);
    drawTourBalloon(painter, balloon);
}

void putMan(QPainter& painter, double x, const Pose& pose) {
    const Placed placed(painter, {x, kTourGroundUnits.real() + 8}, 1.7);
    drawMan(painter, pose);
}

} // namespace petka::bubbles
