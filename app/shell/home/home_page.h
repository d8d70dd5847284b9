#pragma once

#include "app/shell/home/home_tile.h"
#include "app/shell/home/player_cards.h"
#include "common/game/info/game_info.h"
#include "common/widgets/card_stack.h"
#include "common/widgets/front_screen.h"

namespace petka {

/// Ctrl and the game's number, for the first nine. `place` is from 0.
QKeySequence gameShortcut(std::size_t place);

/// The first screen: a page of a squared exercise book, with who is playing and a tile for each game.
class HomePage : public FrontScreen {
    Q_OBJECT

public:
    /// `player` is the window's current one. `inPlay` says whether the window holds a round of theirs.
    HomePage(std::span<const GameInfo> games, const PlayerProfile& player,
             std::function<bool(const GameInfo&)> inPlay);
    ~HomePage() override;
    Q_DISABLE_COPY_MOVE(HomePage)

    /// Starts on the posters for a page of this size. They are a third of the work of starting, and most of
    /// them need not wait for the list of fonts.
    void prepare(QSize size);
    void refresh() override;
    /// Puts the focus on a game's tile; on the first if `game` is null.
    void focusTile(const GameInfo* game);
    void markLanguage(const QString& code);
    void showPlayers();
    void showBackups();
    void showFreshStart();
    CardStack& cards();

signals:
    void gameChosen(const petka::GameInfo& game);
    void dailyChosen(const petka::GameInfo& game);
    void playerChosen(const petka::PlayerProfile& player);
    void languageChosen(const QString& code);
    void bookRequested();
    /// A backup is about to take the place of this player's progress.
    void aboutToRestore(const petka::PlayerProfile& player);

protected:
    void arrange() override;
    void paint(QPainter& painter) override;

private:
    PlayerCardContext desk();
    void buildTiles();
    void buildFooter();
    void placeTiles();
    HomeTile::News newsOf(const GameInfo& game) const;
    /// The part of the page that is used, which is not all of a very wide or tall one.
    QRectF sheet() const;

    std::span<const GameInfo> games_;
    const PlayerProfile& player_;
    std::function<bool(const GameInfo&)> inPlay_;
    Theme theme_;
    FaceButton* playerButton_;
    QList<HomeTile*> tiles_; ///< one for each game, and then one for each daily mode
    QWidget* footer_ = new QWidget(this);
    CardStack* cards_ = nullptr; ///< made when it is first needed, since its style sheet would slow the start
};

} // namespace petka
