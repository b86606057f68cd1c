judge::cases!(fifteen::Fifteen::outcome);
