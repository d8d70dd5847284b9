#pragma once

#include "app/shell/home/home_tile.h"
#include "app/shell/home/news_strip.h"
#include "app/shell/home/player_cards.h"
#include "common/game/info/game_info.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/front_screen.h"

namespace petka {

/// Returns Ctrl+1 to Ctrl+9 for the games with the indices 0 to 8, and no shortcut for later games.
QKeySequence gameShortcut(std::size_t index);

/// The first screen, drawn as squared paper. It shows the current player, and a tile for each game.
class HomePage : public FrontScreen {
    Q_OBJECT

public:
    /// `services` has the window's current player. `inPlay` tells if that player is mid-round in a given
    /// game, and `cupWaits` if the family has an unfinished cup.
    HomePage(std::span<const GameInfo> games, const Services& services,
             std::function<bool(const GameInfo&)> inPlay, std::function<bool()> cupWaits);
    ~HomePage() override;
    Q_DISABLE_COPY_MOVE(HomePage)

    /// Lays the page out at `size`, and starts rendering the tiles' pictures on other threads.
    void prepare(QSize size);
    void refresh() override;
    /// Closes any cards, and focuses the game's tile, or the first tile if `game` is null.
    void focusTile(const GameInfo* game);
    void markLanguage(const QString& code);
    void showPlayers();
    void showBackups();
    void showFreshStart();
    CardStack& cards();
    PlayerCardContext desk();

signals:
    void gameChosen(const petka::GameInfo& game);
    void continueChosen(const petka::GameInfo& game);
    void cupChosen();
    void challengeChosen();
    /// `stage` is the id of a stage on the shelf, or is empty.
    void workshopChosen(const QString& stage);
    void replaysRequested();
    void helpRequested();
    void dailyChosen(const petka::GameInfo& game);
    void playerChosen(const petka::PlayerProfile& player);
    void languageChosen(const QString& code);
    void bookRequested();
    /// A backup is about to replace this player's progress.
    void aboutToRestore(const petka::PlayerProfile& player);

protected:
    void arrange() override;
    void paint(QPainter& painter) override;

private:
    void buildTiles();
    void buildFooter();
    void placeTiles();
    void orderPosters();
    /// Shows, replaces or removes the strip with news of the family.
    void followNews();
    HomeTile::News newsOf(const GameInfo& game) const;
    /// Returns the area that holds the content, which is centred on a very wide or tall page.
    QRectF sheet() const;

    std::span<const GameInfo> games_;
    const Services& services_;
    const PlayerProfile& player_ = services_.profile;
    std::function<bool(const GameInfo&)> inPlay_;
    std::function<bool()> cupWaits_;
    Theme theme_;
    FaceButton* playerButton_;
    QList<HomeTile*>
        tiles_; ///< A tile for each game, the cup, the challenge, the workshop and each daily mode.
    QList<Pill*> continueButtons_; ///< One for each game, which lies on its tile while a round waits there.
    QWidget* footer_ = new QWidget(this);
    NewsStrip* news_ = nullptr;
    CardStack* cards_ = nullptr; ///< Null until first needed, since its style sheet would slow start-up.
};

} // namespace petka
