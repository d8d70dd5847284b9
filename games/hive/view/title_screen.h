#pragma once

#include "common/ui/profile.h"
#include "games/hive/view/lettering.h"

#include <QLabel>

namespace petka::hive {

/// The logo, PLAY, and the ways to more puzzles.
class TitleScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    struct Listener {
        std::function<void()> play;
        std::function<void()> daily;
        std::function<void()> fresh;
        std::function<void()> editor;
    };

    TitleScreen(const Profile& profile, const Listener& listener);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString dailyNews() const;

    const Profile& profile_;
    QLabel* news_;
};

} // namespace petka::hive
