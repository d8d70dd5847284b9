#pragma once

#include "common/game/info/game_info.h"
#include "common/widgets/tile.h"

namespace petka {

/// Word of a relative: a new stage on the shelf, a pass of the player's stage, or a record that has been
/// beaten.
struct FamilyNews {
    QString id; ///< The same for the same news to the same player.
    int face = 0;
    Text headline;
    Text detail;
    Profile::HouseholdEdit dismiss;
    ReplaySource replay{}; ///< The relative's run, if the news is of one.
    QString stage{};       ///< The id of the stage on the shelf, if the news is of one.

    /// Returns the first news for the player that is still true, if there is any.
    static std::optional<FamilyNews> firstFor(const PlayerProfile& player, std::span<const GameInfo> games);
};

/// The home page's notice of FamilyNews.
class NewsStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int kHeight = 48;

    NewsStrip(const Theme& theme, FamilyNews news, const Services& services, QWidget* parent);

    const FamilyNews& news() const { return news_; }

signals:
    void stageChosen(const QString& id);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FamilyNews news_;
    QWidget* buttons_ = nullptr;
};

} // namespace petka
