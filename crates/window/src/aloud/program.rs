//! The voices of macOS and Windows, through the program that each has for them. The text goes to
//! its standard input, and is never part of a command line.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use lorestone_book::Lang;
use lorestone_storage::VoiceSpeed;

use super::speaker::Speech;

const PAUSE: Duration = Duration::from_millis(40);

/// In alphabetical order the first of a Mac's voices are joke ones.
const PREFERRED_ON_MAC: [&str; 4] = ["Samantha", "Daniel", "Mónica", "Paulina"];

const POWERSHELL_SCRIPT: &str = "$ErrorActionPreference = 'Stop'; \
    Add-Type -AssemblyName System.Speech; \
    $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voices = @($speaker.Voice) + @($speaker.GetInstalledVoices() | ForEach-Object VoiceInfo); \
    $voice = $voices | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:VOICE_LANG } | Select-Object -First 1; \
    $speaker.SelectVoice($voice.Name); \
    $speaker.Rate = [int]$env:VOICE_RATE; \
    $text = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
    $speaker.Speak($text.ReadToEnd())";

/// Speaks until `speeches` is closed, by one run of `program` for each stretch in one language.
pub fn serve(
    speeches: &Receiver<Speech>,
    program: impl Fn(Lang, VoiceSpeed) -> io::Result<Command>,
) -> io::Result<()> {
    let mut next = speeches.recv().ok();
    while let Some(speech) = next.take() {
        for stretch in speech.lines.chunk_by(|left, right| left.lang == right.lang) {
            let text: Vec<_> = stretch.iter().map(|line| &*line.text).collect();
            let command = program(stretch[0].lang, speech.speed)?;
            let mut voice = Voice::start(command, &text.join("\n\n"))?;
            while next.is_none() && voice.is_speaking()? {
                match speeches.recv_timeout(PAUSE) {
                    Ok(speech) => next = Some(speech),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            }
            if next.is_some() {
                break;
            }
        }
        next = next.or_else(|| speeches.recv().ok());
    }
    Ok(())
}

/// Falls silent when dropped.
struct Voice(Child);

impl Voice {
    fn start(mut command: Command, text: &str) -> io::Result<Self> {
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut voice = Self(command.stdin(Stdio::piped()).spawn()?);
        let mut input = voice.0.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        input.write_all(text.as_bytes())?;
        Ok(voice)
    }

    fn is_speaking(&mut self) -> io::Result<bool> {
        match self.0.try_wait()? {
            Some(status) if !status.success() => Err(io::Error::other(status.to_string())),
            status => Ok(status.is_none()),
        }
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn say(lang: Lang, speed: VoiceSpeed) -> io::Result<Command> {
    let listing = Command::new("/usr/bin/say")
        .args(["-v", "?"])
        .output()?
        .stdout;
    let listing = String::from_utf8_lossy(&listing);
    let voice = mac_voice(&listing, lang).ok_or(io::ErrorKind::NotFound)?;
    let words_a_minute = match speed {
        VoiceSpeed::Slow => "140",
        VoiceSpeed::Normal => "175",
        VoiceSpeed::Fast => "230",
    };
    let mut command = Command::new("/usr/bin/say");
    command.args(["-v", voice, "-r", words_a_minute, "-f", "-"]);
    Ok(command)
}

/// A line of `listing` has a name, a locale, and a sample after `#`.
fn mac_voice(listing: &str, lang: Lang) -> Option<&str> {
    let voices = listing.lines().filter_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        (Lang::from_tag(locale) == Some(lang)).then_some(name.trim())
    });
    voices.min_by_key(|name| {
        !PREFERRED_ON_MAC
            .iter()
            .any(|preferred| name.starts_with(preferred))
    })
}

pub fn powershell(lang: Lang, speed: VoiceSpeed) -> io::Result<Command> {
    let rate = match speed {
        VoiceSpeed::Slow => "-3",
        VoiceSpeed::Normal => "0",
        VoiceSpeed::Fast => "3",
    };
    let mut command = Command::new("powershell.exe");
    command.args([
        "-NoProfile",
        "-NonInteractive",
        "-Command",
        POWERSHELL_SCRIPT,
    ]);
    command.envs([("VOICE_LANG", lang.code()), ("VOICE_RATE", rate)]);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_speaks_with_a_plain_voice_of_the_language() {
        let listing = "Albert              en_US    # Hello\nEddy (Spanish (Spain)) es_ES    # Hola\nSamantha            en_US    # Hello\n";
        assert_eq!(mac_voice(listing, Lang::En), Some("Samantha"));
        assert_eq!(mac_voice(listing, Lang::Es), Some("Eddy (Spanish (Spain))"));
        assert_eq!(mac_voice("Anna de_DE # Hallo", Lang::Es), None);
    }

    #[test]
    #[cfg(unix)]
    fn a_program_is_given_the_text_as_input_and_is_cut_short_by_the_next_speech() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().to_owned();
        // In English it never finishes, and in Spanish it fails at the end.
        let program = move |lang: Lang, _| {
            let script = match lang {
                Lang::En => "cat > part; mv part en; exec sleep 600",
                Lang::Es => "cat > es; exit 1",
            };
            let mut command = Command::new("sh");
            command.args(["-c", script]).current_dir(&folder);
            Ok(command)
        };
        let (speeches, received) = std::sync::mpsc::channel();
        let thread = std::thread::spawn(move || serve(&received, program));
        let say = |lang, text| {
            let (lines, speed) = (
                vec![crate::aloud::Line::new(lang, text)],
                VoiceSpeed::Normal,
            );
            speeches.send(Speech { lines, speed }).unwrap();
        };
        let heard = |file| std::fs::read_to_string(scratch.path().join(file));
        say(Lang::En, "-v $(date); 'it'");
        while heard("en").is_err() && !thread.is_finished() {
            std::thread::sleep(PAUSE);
        }
        say(Lang::Es, "Año");
        assert!(thread.join().unwrap().is_err());
        assert_eq!(
            [heard("en").unwrap(), heard("es").unwrap()],
            ["-v $(date); 'it'", "Año"]
        );
    }
}
