#pragma once

#include "games/hive/view/lettering.h"

namespace petka::hive {

/// The logo and PLAY.
class TitleScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    explicit TitleScreen(std::function<void()> play);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace petka::hive
