AWSTemplateFormatVersion: "2010-09-09"
Transform:
  # This fills in the parameters first. SAM alone would publish no version when only they change,
  # and the live alias would go on trusting the old skill id.
  - AWS::LanguageExtensions
  - AWS::Serverless-2016-10-31
Description: The Dice Game, an Alexa skill

Parameters:
  SkillId:
    Type: String
    Description: The one skill that may call the function.
    AllowedPattern: amzn1\.ask\.skill\.[0-9a-f-]{36}
  AlarmEmail:
    Type: String
    Description: Where to send alarms. Leave it empty for no email.
    Default: ""
  InvocationNames:
    Type: String
    Description: What the skill calls itself, where that is not the default, percent-encoded, as in en=lucky%20six,es=dados%20locos.
    Default: ""

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Resources:
  SkillFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: lambda/
      Handler: lambda_function.lambda_handler
      Runtime: python3.13
      Architectures: [arm64]
      # Memory buys CPU, a whole one at 1,769 MB. This much is for cold starts and the solver.
      MemorySize: 1024
      Timeout: 7
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      Role: !GetAtt SkillRole.Arn
      LoggingConfig:
        LogGroup: !Ref SkillLog
      Environment:
        Variables:
          DYNAMODB_PERSISTENCE_TABLE_NAME: !Ref GameTable
          SKILL_ID: !Ref SkillId
          INVOCATION_NAMES: !Ref InvocationNames
      Events:
        Alexa:
          Type: AlexaSkill
          Properties:
            SkillId: !Ref SkillId

  SkillRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: games-and-log
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:DeleteItem
                  - dynamodb:Query
                  - dynamodb:BatchWriteItem
                Resource: !GetAtt GameTable.Arn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt SkillLog.Arn

  GameTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: account, AttributeType: S }
        - { AttributeName: device, AttributeType: S }
      KeySchema:
        - { AttributeName: account, KeyType: HASH }
        - { AttributeName: device, KeyType: RANGE }
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true

  SkillLog:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # An error that the skill answers with an apology is a success to Lambda, so count it from the log.
  LoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref SkillLog
      FilterPattern: '{ $.outcome = "error" }'
      MetricTransformations:
        - MetricNamespace: !Sub DiceGame/${AWS::StackName}
          MetricName: LoggedErrors
          MetricValue: "1"

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The skill crashed, timed out, or told a player that something went wrong.
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      Metrics:
        - Id: errors
          Expression: crashed + logged
        - Id: crashed
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/Lambda
              MetricName: Errors
              Dimensions:
                - { Name: FunctionName, Value: !Ref SkillFunction }
        - Id: logged
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: !Sub DiceGame/${AWS::StackName}
              MetricName: LoggedErrors

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

Outputs:
  SkillEndpoint:
    Description: The alias that Alexa calls.
    Value: !Ref SkillFunction.Alias
  TableName:
    Value: !Ref GameTable
  LogGroup:
    Value: !Ref SkillLog
