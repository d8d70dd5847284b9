#pragma once

#include "common/game/game_info.h"

#include <QAbstractButton>

#include <future>

namespace petka {

/// A game's card on the home page: its picture, its name and a line about it.
class GameTile : public QAbstractButton {
public:
    static constexpr int kCaptionHeight = 106;

    GameTile(const GameInfo& game, const Profile& profile, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QSize posterSize() const;
    void orderPoster();
    void paintCaption(QPainter& painter, const QRect& area) const;

    const GameInfo& game_;
    const Profile& profile_;
    QSize posterPixels_; ///< of the poster that was ordered last
    std::shared_future<QImage> poster_;
};

} // namespace petka
