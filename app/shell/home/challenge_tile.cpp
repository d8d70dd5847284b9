#include "app/shell/home/challenge_tile.h"

#include "common/game/info/campaign.h"
#include "common/game/screens/cup_art.h"
#include "common/paint/drawing.h"
#include "common/storage/challenge_history.h"
#include "common/text/challenge.h"

namespace petka {

Picture challengePoster(std::span<const GameInfo> games) {
    return [games](QPainter& painter) {
        const QDate today = clock::today();
        if (const auto game = std::ranges::find(games, challenge::gameOn(today), &GameInfo::id);
            game != games.end()) {
            const Placed apart(painter, {});
            game->poster(painter);
        }
        painter.fillRect(kPictureArea, withAlpha(kCupTheme.backdrop, 0.55));
        const QPointF centre = kPictureArea.center();
        painter.fillPath(starPath(centre, 62, 50, 14), kCupTheme.accent);
        fillCircle(painter, centre, 43, kCupTheme.panel);
        drawSymbol(painter, Symbol::Flag, centre + QPointF(2, 0), 28, Qt::white);
    };
}

HomeTile::News challengeNews(const PlayerProfile& player) {
    const std::array words{PHRASE("Challenge", "One try, the same for the whole family"),
                           PHRASE("Challenge", "Your try is waiting for you"),
                           PHRASE("Challenge", "Today is for practice. A new one comes tomorrow"),
                           PHRASE("Challenge", "Done! A new one comes tomorrow")};
    const QDate today = clock::today();
    HomeTile::News news{words.at(static_cast<std::size_t>(challenge::dayOf(player, today).state))()};
    for (const challenge::Standing& row : challenge::dayTable(player.shared(), today))
        news.badges.push_back(
            {row.player.face(), shownName(row.player.name()), meritInWords(row.day.measure, row.day.merit)});
    return news;
}

} // namespace petka
