//! The files that members attach to commands.

use std::time::Duration;

use serenity::all::{Attachment, CommandInteraction, ResolvedOption, ResolvedValue};

use crate::chat::{Args, Upload, Value};
use crate::host::limits::UPLOAD_BYTES;

/// It leaves half of Discord's three seconds for the answer.
const TIMEOUT: Duration = Duration::from_millis(1500);

/// Adds a command's attachments to its options.
pub async fn fetch(client: &reqwest::Client, command: &CommandInteraction, args: &mut Args) {
    let within = |option| match option {
        ResolvedOption {
            value: ResolvedValue::SubCommand(options),
            ..
        } => options,
        option => vec![option],
    };
    for option in command
        .data
        .options()
        .into_iter()
        .flat_map(within)
        .collect::<Vec<_>>()
    {
        if let ResolvedValue::Attachment(attachment) = option.value {
            args.0.insert(
                option.name.to_owned(),
                Value::File(
                    download(client, attachment)
                        .await
                        .unwrap_or(Upload::Unreadable),
                ),
            );
        }
    }
}

async fn download(client: &reqwest::Client, attachment: &Attachment) -> reqwest::Result<Upload> {
    if attachment.size as usize > UPLOAD_BYTES {
        return Ok(Upload::TooLarge);
    }
    let mut response = client
        .get(&attachment.url)
        .timeout(TIMEOUT)
        .send()
        .await?
        .error_for_status()?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > UPLOAD_BYTES {
            return Ok(Upload::TooLarge);
        }
    }
    Ok(Upload::Bytes(bytes))
}
