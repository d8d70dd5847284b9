#pragma once

#include "common/widgets/tile.h"

namespace petka {

/// A way to play, as a title screen offers it.
struct TitleChoice {
    enum class Group { Continue, Campaign, Alone, Together, Original };

    /// How many people can play.
    struct Players {
        int least = 1;
        int most = 1;
    };

    QString id;
    Text title;
    Text detail;
    Text best; ///< the player's best result; may be null, or return an empty string
    Picture picture;
    std::function<void()> choose;
    Group group = Group::Alone;
    Players players{};
};

/// Returns `picture` with a play symbol over it, for a Continue tile.
Picture withPlaySymbol(Picture picture);
/// Returns `backdrop` with a path of stages over it, for a campaign's tile.
Picture withTrail(Picture backdrop);

/// The button of a TitleChoice. A wide tile has its words beside its picture, and any other tile below it.
class ChoiceTile : public Tile {
    Q_DECLARE_TR_FUNCTIONS(Round)
public:
    ChoiceTile(const Theme& theme, TitleChoice choice, QWidget* parent);

    TitleChoice::Group group() const { return choice_.group; }

protected:
    void paint(QPainter& painter, const QRectF& area) override;

private:
    /// Paints the title, and below it as much of the best result and the detail as `area` has room for.
    void paintCaption(QPainter& painter, QRectF area, double titleSize) const;
    void paintPlayers(QPainter& painter, QPointF corner) const;

    TitleChoice choice_;
    PictureCache picture_;
    QString best_;
};

} // namespace petka
