#pragma once

#include "app/shell/game_tile.h"

namespace petka {

/// The first screen: a page of a squared exercise book, with a tile for each game.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(const Profile& profile);
    ~HomePage() override;
    Q_DISABLE_COPY_MOVE(HomePage)

    /// Puts the focus on a game's tile; on the first if `game` is null.
    void focusTile(const GameInfo* game);
    void markLanguage(const QString& code);

signals:
    void gameChosen(const petka::GameInfo& game);
    void languageChosen(const QString& code);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int kColumns = 3;

    QList<GameTile*> tiles_;
    QWidget* languages_;
    QRect header_;
};

} // namespace petka
