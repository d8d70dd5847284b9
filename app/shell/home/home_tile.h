#pragma once

#include "common/widgets/tile.h"

#include <QDate>

#include <future>

namespace petka {

/// A card on the home page: a picture, a name, and how far the player has come.
class HomeTile : public Tile {
public:
    struct News {
        QString words;
        bool isResult = false;
        bool waits = false; ///< a round can be continued
        QString progress{}; ///< "12 / 100", in a game with a campaign
        double passedShare = 0;
    };

    HomeTile(const Theme& theme, Text title, Picture picture, const QKeySequence& keys, QWidget* parent);

    void tell(News news);
    /// Has the poster drawn on another thread, unless one of the right size is at hand.
    void orderPoster();

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QSize posterSize() const;

    void paintTags(QPainter& painter, const QRectF& poster) const;
    void paintCaption(QPainter& painter, const QRectF& area) const;

    Picture picture_;
    QString keys_;
    News news_;
    QSize posterPixels_; ///< of the poster that was ordered last
    QDate posterDate_;
    std::shared_future<QImage> poster_;
};

} // namespace petka
