#pragma once

#include "common/widgets/tile.h"

#include <QDate>

#include <future>

namespace petka {

/// A tile of the home page, with a game's picture and name, and the player's progress.
class HomeTile : public Tile {
public:
    /// A player's result, shown over the picture.
    struct Badge {
        int face = 0;
        QString name;
        QString result;
    };

    struct News {
        QString words;            ///< what is next for the player
        bool canContinue = false; ///< the player has an unfinished round or puzzle in this game
        QString progress{};       ///< the stages passed, as "12 / 100"; empty without a campaign
        double passedShare = 0;
        std::vector<Badge> badges{};
    };

    HomeTile(const Theme& theme, Text title, Picture picture, const QKeySequence& keys, QWidget* parent);

    void tell(News news);
    /// Leaves room for a second line in the title and in the news.
    void makeNarrow() { isNarrow_ = true; }
    /// Returns where the page is to put the tile's Continue button, in a tile that fills `area`.
    static QRectF continueArea(const QRectF& area);
    /// Starts rendering the tile's picture on another thread, unless an up-to-date image exists.
    void orderPoster();

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    void hideEvent(QHideEvent* /*event*/) override { poster_ = {}; }

private:
    QSize posterSize() const;

    double captionHeight() const;
    void paintShortcut(QPainter& painter, const QRectF& poster) const;
    void paintBadges(QPainter& painter, const QRectF& poster) const;
    void paintProgress(QPainter& painter, QRectF row) const;
    void paintCaption(QPainter& painter, const QRectF& area) const;

    Picture picture_;
    QString keys_;
    News news_;
    bool isNarrow_ = false;
    QSize posterPixels_; ///< the size in device pixels of the image last requested
    QDate posterDate_;
    std::shared_future<QImage> poster_;
};

} // namespace petka
