#pragma once

#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "app/shell/main_window.h"
#include "common/game/real_time_form.h"
#include "common/storage/settings.h"
#include "tests/support/stored.h"
#include "tests/support/window_pixels.h"

#include <QApplication>
#include <QTemporaryDir>

namespace petka::test {

/// The whole app, silent and with a profile of its own, for the computer to play in benchmarks and pictures.
class Showcase {
public:
    explicit Showcase(QSize size, const QString& languageCode = "en", const QString& folder = {})
        : household(folder.isEmpty() ? folder_.path() : folder),
          window({profile, sound}, language_, languageCode) {
        household.set(settings::kMuted, true);
        for (const GameInfo& game : catalog())
            profile.set(settings::helpSeen(game.id), true);
        window.present(false);
        window.resize(size);
        QApplication::processEvents();
    }

    GameForm& watch(const QString& game, const QString& mode, Seed seed) {
        return watch(game, findGame(game)->setupOf(mode, seed));
    }

    GameForm& watch(const QString& game, const Setup& setup) {
        GameForm& form = window.openGame(*findGame(game), Launch{setup, &watchedHost()});
        runner_ = &static_cast<RealTimeForm&>(form).runner();
        QApplication::sendPostedEvents();
        return form;
    }

    /// Advances a real-time game by `frames` at 60 Hz, without painting. Returns false once it has ended.
    bool play(int frames) {
        for (; frames > 0; --frames)
            runner_->advance(std::chrono::nanoseconds(16'666'667));
        return runner_->phase() != RoundRunner::Phase::Idle;
    }

    const QImage& paint() {
        if (picture_.size() != window.size())
            picture_ = windowPixels(window.size());
        window.render(&picture_, {}, {}, QWidget::DrawChildren);
        return picture_;
    }

private:
    QTemporaryDir folder_;
    Language language_;
    RoundRunner* runner_ = nullptr;
    QImage picture_;

public:
    Profile household;
    PlayerProfile profile = players::last(household);
    Sound sound{household};
    MainWindow window;
};

} // namespace petka::test
