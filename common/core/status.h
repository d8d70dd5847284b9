#pragma once

namespace petka {

enum class Outcome { Playing, Won, Lost, Stopped };

/// What every real-time model can say about its round.
struct Status {
    Outcome outcome = Outcome::Playing;
    int score = 0;
    int steps = 0;

    bool over() const { return outcome != Outcome::Playing; }
    bool operator==(const Status&) const = default;
};

} // namespace petka
