#pragma once

#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "app/shell/main_window.h"
#include "common/ui/round_driver.h"
#include "common/ui/settings.h"

#include <QTemporaryDir>

namespace petka::test {

/// The whole app, silent and with a profile of its own, for the computer to play in benchmarks and pictures.
class Showcase {
public:
    explicit Showcase(QSize size, const QString& languageCode = "en") {
        language_.choose(languageCode);
        profile.set(settings::kMuted, true);
        for (const GameInfo& game : catalog())
            profile.set(settings::helpSeen(game.id), true);
        window.present(false);
        window.resize(size);
        QApplication::processEvents();
    }

    GameForm& watch(const QString& game, const QString& mode, Seed seed) {
        GameForm& form = window.openGame(*findGame(game), Launch{mode, seed, true});
        driver_ = form.findChild<RoundDriver*>();
        QApplication::sendPostedEvents();
        return form;
    }

    /// Lets sixtieths of a second pass in a real-time game, with no painting. False once its round has ended.
    bool play(int frames) {
        for (; frames > 0; --frames)
            driver_->advance(std::chrono::nanoseconds(16'666'667));
        return driver_->phase() != RoundDriver::Phase::Idle;
    }

    /// Paints the whole window.
    const QImage& paint() {
        if (picture_.size() != window.size())
            picture_ = QImage(window.size(), QImage::Format_RGB32);
        window.render(&picture_, {}, {}, QWidget::DrawChildren);
        return picture_;
    }

private:
    QTemporaryDir folder_;
    Language language_;
    RoundDriver* driver_ = nullptr;
    QImage picture_;

public:
    Profile profile{folder_.path()};
    Sound sound{profile};
    MainWindow window{{profile, sound}, language_};
};

} // namespace petka::test
