#pragma once

#include "common/storage/profile.h"

namespace petka {

/// The part of the profile that is one player's own: progress, marks, keys, language. It is a light handle,
/// and can be copied.
class PlayerProfile {
public:
    static constexpr int kFaces = 12;

    PlayerProfile(Profile& profile, QString id) : profile_(&profile), id_(std::move(id)) {}

    template <typename Setting>
    Setting::Value get(const Setting& setting) const {
        return setting.read(values());
    }

    template <typename Setting>
    void set(const Setting& setting, const Setting::Value& value) const {
        if (!values().contains(setting.key) || get(setting) != value)
            change([key = setting.key, value](ProfileValues& own) { own[key] = value; });
    }

    /// As `Profile::changeHousehold`.
    void change(Profile::Edit edit) const;
    /// Empty once the player has been removed.
    const ProfileValues& values() const;

    /// One of the player's data files, which is read if it has not been yet.
    ProfileValues file(const QString& name) const;
    void changeFile(const QString& name, Profile::Edit edit) const;

    const QString& id() const { return id_; }
    bool exists() const { return profile_->household().players.contains(id_); }
    /// Empty for a first player who has never given one.
    QString name() const;
    /// From 0 to kFaces - 1.
    int face() const;
    QString roundsFolder() const;
    Profile& shared() const { return *profile_; }

    bool operator==(const PlayerProfile&) const = default;

private:
    Profile* profile_;
    QString id_;
};

inline const NumberSetting kFaceSetting{"face", 0, 0, PlayerProfile::kFaces - 1};

/// The folder of a player's saved rounds, in a profile or a backup.
QString roundsFolderIn(const QDir& profile, const QString& id);

/// The name of a player or in a record as it is shown: "Player" for an empty one.
QString shownName(const QString& name);

} // namespace petka
